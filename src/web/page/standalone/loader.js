// The page's style, table and script are packed, which leaves room for the largest puzzle's clues.
// Its security policy has their hashes, so nothing else can be put in their place.

/** @param {Element} packed */
async function unpack(packed) {
  const text = atob(packed.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  const part = document.createElement(packed.id === "style" ? "style" : "script");
  part.id = packed.id;
  if (packed.id !== "style") part.type = packed.id === "table" ? "application/json" : "module";
  part.textContent = await new Response(stream).text();
  return part;
}

const packedParts = [...document.querySelectorAll("script[id]")];
Promise.all(packedParts.map(unpack)).then(
  (parts) => {
    for (const packed of packedParts) packed.remove();
    document.head.append(...parts);
  },
  () => document.body.append("This page is damaged, or needs a browser from 2023 or later."),
);
