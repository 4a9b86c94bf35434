//! The forms of all the stems of a hunspell dictionary are gathered here, up to a limit.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::entries::is_word;
use super::{Affixes, Entries, Skip};
use crate::error::{Error, Result};
use crate::phrase::grouped;
use crate::work::cancel::Cancel;

const MOST_FORMS: usize = 10_000_000;

/// Each stem comes with its flags.
pub(super) fn add_forms(
    stems: Vec<(&str, &str)>,
    mut affixes: Affixes,
    entries: &mut Entries,
    cancel: &Cancel,
) -> Result<()> {
    if entries.options.only_stems {
        affixes.keep_only_empty();
    }
    // A few stems show at once that a language has far too many forms.
    const STEP: usize = 200;
    let mut room = if stems.len() > 10 * STEP { 4 * MOST_FORMS / STEP } else { MOST_FORMS };
    stems
        .iter()
        .step_by(STEP)
        .try_for_each(|&stem| forms_of(stem, &affixes, &mut room, cancel).map(drop))?;

    let (forbidding, stems): (Vec<_>, Vec<_>) =
        stems.into_iter().partition(|(_, flags)| affixes.forbids(flags));
    let (mut room, mut forbidden) = (MOST_FORMS, FxHashSet::default());
    for stem @ (word, _) in forbidding {
        forbidden.extend(forms_of(stem, &affixes, &mut room, cancel)?);
        entries.skip(Skip::Flagged, word);
    }
    for stem @ (word, _) in stems {
        if !is_word(word) {
            entries.add(word);
            continue;
        }
        let mut forms = forms_of(stem, &affixes, &mut room, cancel)?;
        forms.retain(|form| form == word || !forbidden.contains(form));
        forms.iter().for_each(|form| entries.add(form));
        if forms.is_empty() {
            entries.skip(Skip::Flagged, word);
        }
    }
    Ok(())
}

/// `room` is how many more forms may be tried.
fn forms_of(
    (stem, flags): (&str, &str),
    affixes: &Affixes,
    room: &mut usize,
    cancel: &Cancel,
) -> Result<Vec<String>> {
    let too_many = || {
        let cause = format!("it has more than the limit of {} forms", grouped(MOST_FORMS as u64));
        Error::limit(cause + "; `affixes=false` takes only its stems")
    };
    let mut forms = Vec::new();
    affixes.visit_forms(stem, flags, &mut |form| {
        *room = room.checked_sub(1).ok_or_else(too_many)?;
        forms.extend(form);
        Ok(cancel.check()?)
    })?;
    Ok(forms.into_iter().sorted_unstable().dedup().collect())
}
