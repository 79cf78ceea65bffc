// A part is many files in one: see `packed` in site/writing.py. Files are pairs of path and bytes.

const NEW_LINE = 10;

export async function unpacked(response) {
  const plain = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await plain.arrayBuffer());
  let end = bytes.indexOf(NEW_LINE) + 1;
  return JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))).map(([path, length]) => {
    end += length;
    return [path, bytes.subarray(end - length, end)];
  });
}

export function packed(files) {
  const index = JSON.stringify(files.map(([path, bytes]) => [path, bytes.length]));
  const whole = new Blob([index, "\n", ...files.map(([, bytes]) => bytes)]);
  return new Response(whole.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
}
