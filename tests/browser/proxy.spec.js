// A table is played through nginx with HTTPS, set up as the manual has it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { status, test } from "./hosting.js";
import { expect, found, type } from "./support.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("behind nginx", async ({ host, visit, folder }) => {
  const [outer, inner] = [await freePort(), await freePort()];
  const manual = readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8");
  const location = manual.match(/```nginx\n([^`]*)```/)[1].replace("8080", inner);
  const subject = ["-subj", "/CN=games.localhost", "-keyout", "key.pem", "-out", "certificate.pem"];
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject], {
    cwd: folder,
    stdio: "pipe",
  });
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (use) => `${use}_temp_path .;`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { ${scratch.join(" ")} access_log access.log;
      server { listen 127.0.0.1:${outer} ssl;
        ssl_certificate certificate.pem; ssl_certificate_key key.pem; ${location} } }`,
  );

  const nginx = spawn("nginx", ["-p", folder, "-e", "stderr", "-c", "nginx.conf"]);
  try {
    const url = `https://games.localhost:${outer}/games/`;
    await host.start(`puzzle LYCENTX; host port=${inner} url=${url}`);
    expect(host.guestLink).toContain(`${url}#`);
    const [ann, bob] = [await visit(host.ownerLink, "Ann"), await visit(host.guestLink, "Bob")];
    await type(bob, "cell");
    await expect(status(bob)).toContainText("cell +1");
    await host.kill();
    await type(ann, "lynx");
    await host.start("host bee");
    await expect(found(bob)).toHaveText(["cell", "lynx"], { timeout: 15_000 });
    const log = readFileSync(join(folder, "access.log"), "utf8");
    expect(log).toContain("GET /games/");
    expect(log).not.toMatch(/[0-9a-f]{32}/);
  } finally {
    nginx.kill();
  }
});
