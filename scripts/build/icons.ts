// Draws the app's icon, the crossed foils of site/icon.svg, as a PNG.
import { crc32, deflateSync } from 'node:zlib';

type Point = readonly [x: number, y: number];
type Colour = readonly [red: number, green: number, blue: number];

const GROUND: Colour = [0x12, 0x17, 0x22];
const RED: Colour = [0xff, 0x55, 0x63];
const GREEN: Colour = [0x2f, 0xdc, 0x8c];

/** The drawing is 32 units across. The margin keeps it inside the circle to which a launcher may cut it. */
const DRAWING = { across: 32, margin: 6, stroke: 2.6 };

const BLADE: Point[] = [
  [5, 27],
  [26, 6],
];
const GUARD = Array.from({ length: 9 }, (_, i): Point => {
  const t = i / 8;
  return [6.5 + 9 * t - 3 * t * t, 19.5 + 3 * t + 3 * t * t];
});

function distanceTo(line: readonly Point[], x: number, y: number): number {
  let least = Infinity;
  for (let i = 1; i < line.length; i++) {
    const [[ax, ay], [bx, by]] = [line[i - 1]!, line[i]!];
    const [dx, dy] = [bx - ax, by - ay];
    const along = Math.min(1, Math.max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)));
    least = Math.min(least, Math.hypot(x - ax - along * dx, y - ay - along * dy));
  }
  return least;
}

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

export function iconPng(pixels: number): Buffer {
  const unit = pixels / (DRAWING.across + 2 * DRAWING.margin);
  const cover = (x: number, y: number): number => {
    const inside = DRAWING.stroke / 2 - Math.min(distanceTo(BLADE, x, y), distanceTo(GUARD, x, y));
    return Math.min(1, Math.max(0, inside * unit + 0.5));
  };
  // Each row starts with a zero, which names PNG's plainest filter.
  const stride = 1 + 3 * pixels;
  const rows = Buffer.alloc(stride * pixels);
  for (let row = 0; row < pixels; row++) {
    for (let column = 0; column < pixels; column++) {
      const x = (column + 0.5) / unit - DRAWING.margin;
      const y = (row + 0.5) / unit - DRAWING.margin;
      const [red, green] = [cover(x, y), cover(DRAWING.across - x, y)];
      GROUND.forEach((ground, channel) => {
        const under = ground + (RED[channel]! - ground) * red;
        rows[row * stride + 1 + 3 * column + channel] = Math.round(under + (GREEN[channel]! - under) * green);
      });
    }
  }
  // After the size: 8 bits a channel, and RGB.
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(pixels, 0);
  header.writeUInt32BE(pixels, 4);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
