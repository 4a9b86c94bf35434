//! `wordgames --rpc` serves JSON-RPC 2.0 on stdin and stdout, one message a line.

mod protocol;
mod sessions;

use std::io::{self, BufRead, BufWriter, Read, Write};

use self::protocol::Fault;
use self::sessions::Sessions;
use super::flags::Flags;
use crate::environment::Environment;
use crate::error::{Error, Result};
use crate::system::reserved_streams;

const MAX_MESSAGE_BYTES: usize = 16 << 20;

/// Serves until stdin ends.
pub(super) fn serve(flags: &Flags, environment: Environment) -> Result<u8> {
    reserved_streams::reserve();
    let interrupt = environment.cancel.clone();
    let mut sessions = Sessions::new(flags, environment)?;
    let mut input = io::stdin().lock();
    let mut output = BufWriter::new(io::stdout().lock());
    let mut message = Vec::new();
    let unreadable = |error| Error::io(&error).within("cannot read <stdin>");
    while read_line(&mut input, &mut message).map_err(unreadable)? {
        interrupt.check()?;
        let answered = if message.len() > MAX_MESSAGE_BYTES {
            let cause =
                format!("the message is longer than the limit of {} MB", MAX_MESSAGE_BYTES >> 20);
            protocol::refuse(Fault::invalid_request(cause), &mut output)
        } else {
            let mut methods = |method: &str, params: &str| sessions.call(method, params);
            protocol::answer(&message, &mut output, &mut methods)
        };
        answered.and_then(|()| output.flush()).map_err(Error::output)?;
    }
    Ok(0)
}

/// Gives false at the end of the input. Of a line that is too long, only enough is kept to tell
/// that.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    let length = input.take(MAX_MESSAGE_BYTES as u64 + 1).read_until(b'\n', line)?;
    if line.pop_if(|&mut last| last == b'\n').is_none() && length > MAX_MESSAGE_BYTES {
        input.skip_until(b'\n')?;
    }
    Ok(length > 0)
}
