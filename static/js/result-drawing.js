// Draws a result on a canvas. The browser's own fonts cover every script, and emoji.

const WIDTH = 1080;
const EDGE = 72;
const INNER = WIDTH - 2 * EDGE;
const SKYLINE = 190;
// The same in both themes: the picture is for other people's screens.
const NIGHT = "#14181f";
const DUSK = "#283149";
const INK = "#eee9df";
const FAINT = "#aab2c0";
const LAMP = "#f2b95c";
const CROWN = "M4 17 2 6l6 4.5L12 3l4 7.5L22 6l-2 11zM4 19h16v2H4z";
const ROOFS = [70, 118, 88, 140, 64, 104, 150, 82, 122, 60, 96, 132];

const style = getComputedStyle(document.documentElement);
const book = (size) => `600 ${size}px ${style.getPropertyValue("--book")}`;
const plain = (size) => `500 ${size}px ${style.getPropertyValue("--plain")}`;

// Every x is measured from the side on which the reader's language starts.
const direction = style.direction;
const isMirrored = direction === "rtl";
const across = (x) => (isMirrored ? WIDTH - x : x);
const leftToRight = (text) => (isMirrored ? `\u2066${text}\u2069` : text);

const pieces = (text, granularity) =>
  Intl.Segmenter
    ? [...new Intl.Segmenter([], { granularity }).segment(text)].map(({ segment }) => segment)
    : [...text];

function clipped(pen, text, width) {
  if (pen.measureText(text).width <= width) return text;
  const letters = pieces(text, "grapheme");
  while (letters.length && pen.measureText(`${letters.join("")}…`).width > width) letters.pop();
  return `${letters.join("")}…`;
}

function wrapped(pen, text, font, most) {
  pen.font = font;
  const fits = (line) => pen.measureText(line.trim()).width <= INNER;
  const words = pieces(text, "word").flatMap((it) => (fits(it) ? it : pieces(it, "grapheme")));
  const lines = [""];
  for (const word of words) {
    const canBreak = lines.length < most && !/^[\p{P}\u2069]/u.test(word);
    if (canBreak && !fits(lines.at(-1) + word)) lines.push("");
    lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}

// Gives the width that it took.
function write(pen, text, x, y, { font, colour, align = "start", width = INNER }) {
  Object.assign(pen, {
    font,
    direction,
    fillStyle: colour,
    textAlign: align,
    textBaseline: "middle",
  });
  const shown = clipped(pen, text, width);
  pen.fillText(shown, across(x), y);
  return pen.measureText(shown).width;
}

function heading(pen, { title, day, mode, headline }) {
  const paragraphs = [
    [title, book(84), INK, 98, 2],
    [[day, mode].filter(Boolean).join(" · "), plain(36), FAINT, 76, 1],
    [headline, book(54), LAMP, 68, 3],
  ];
  return paragraphs.flatMap(([words, font, colour, height, most]) =>
    wrapped(pen, words, font, most).map((text) => ({ text, font, colour, height })),
  );
}

function drawRow(pen, { rank, name, role, score, winner }, top, height) {
  const [middle, size] = [top + height / 2 + 2, height / 2];
  const [colour, faint] = winner ? [NIGHT, NIGHT] : [INK, FAINT];
  pen.fillStyle = winner ? LAMP : "rgb(255 255 255 / 7%)";
  pen.beginPath();
  pen.roundRect(EDGE, top, INNER, height, 22);
  pen.fill();

  let [start, end] = [EDGE + 32, WIDTH - EDGE - 32];
  if (rank) {
    write(pen, String(rank), start + 20, middle, {
      font: plain(40),
      colour: faint,
      align: "center",
    });
    start += 76;
  }
  const atEnd = { align: "end", width: 280 };
  if (score)
    end -=
      write(pen, leftToRight(score), end, middle, { ...atEnd, font: plain(size), colour }) + 28;
  if (role) end -= write(pen, role, end, middle, { ...atEnd, font: plain(32), colour: faint }) + 28;
  const width = end - start - (winner ? size + 18 : 0);
  start += write(pen, name, start, middle, { font: book(size), colour, width });
  if (!winner) return;
  const scale = size / 24;
  pen.setTransform(
    isMirrored ? -scale : scale,
    0,
    0,
    scale,
    across(start + 18),
    top + (height - size) / 2,
  );
  pen.fill(new Path2D(CROWN));
  pen.resetTransform();
}

function drawCity(pen, height) {
  const sky = pen.createLinearGradient(0, 0, 0, height);
  sky.addColorStop(0, NIGHT);
  sky.addColorStop(1, DUSK);
  pen.fillStyle = sky;
  pen.fillRect(0, 0, WIDTH, height);
  const wide = WIDTH / ROOFS.length;
  for (const [house, roof] of ROOFS.entries()) {
    pen.fillStyle = NIGHT;
    pen.fillRect(house * wide, height - roof, wide, roof);
    pen.fillStyle = LAMP;
    if (house % 3 !== 2) pen.fillRect(house * wide + 16 + (roof % 40), height - roof + 22, 12, 18);
  }
}

export function draw(result) {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  const lines = heading(pen, result);
  const row = result.rows.length > 6 ? 78 : 104;
  const needed =
    lines.reduce((sum, { height }) => sum + height, 0) + result.rows.length * (row + 14);
  canvas.width = WIDTH;
  canvas.height = Math.max(needed + EDGE + 36 + SKYLINE, 720);
  drawCity(pen, canvas.height);

  let y = (canvas.height - SKYLINE - needed + EDGE - 36) / 2;
  for (const { text, font, colour, height } of lines) {
    write(pen, text, WIDTH / 2, y + height / 2, { font, colour, align: "center" });
    y += height;
  }
  for (const [place, each] of result.rows.entries())
    drawRow(pen, each, y + 36 + place * (row + 14), row);
  return canvas;
}
