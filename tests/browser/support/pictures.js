// Pictures that the project draws itself.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BINARY } from "./hosts.js";

/** A puzzle's clues as a PNG. */
export function drawn({ constraints, givens }) {
  const folder = mkdtempSync(join(tmpdir(), "fortyfive-"));
  const path = join(folder, "puzzle.png");
  execFileSync(BINARY, ["render", "-", "-o", path], {
    input: JSON.stringify({ constraints, givens }),
  });
  const bytes = readFileSync(path);
  rmSync(folder, { recursive: true });
  return bytes;
}

/** A JPEG of some PNGs, side by side on tinted paper and a little askew. */
export async function photographed(page, pictures, [width, height]) {
  const address = await page.evaluate(
    async ({ files, width, height }) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#e6dfcf" });
      pen.fillRect(0, 0, width, height);
      pen.globalCompositeOperation = "multiply";
      const side = 0.85 * Math.min(width / files.length, height);
      for (const [index, file] of files.entries()) {
        const image = Object.assign(new Image(), { src: `data:image/png;base64,${file}` });
        await image.decode();
        pen.setTransform(1, 0.03, -0.03, 1, (width * (index + 0.5)) / files.length, height / 2);
        pen.drawImage(image, -side / 2, -side / 2, side, side);
      }
      return canvas.toDataURL("image/jpeg", 0.9);
    },
    { files: pictures.map((bytes) => bytes.toString("base64")), width, height },
  );
  return Buffer.from(address.split(",")[1], "base64");
}
