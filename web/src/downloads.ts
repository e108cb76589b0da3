import { button } from "./dom";
import type { Puzzle } from "./protocol";
import type { Search } from "./search";
import { say } from "./words";

const MOST_PIXELS = 16e6;

export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function save(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function savePng(svg: string): Promise<void> {
  const image = Object.assign(new Image(), { src: svgAddress(svg) });
  await image.decode();
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width * scale, height: image.height * scale });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => png && save("cubewright.png", png));
}

export function pictureButtons(svg: string): HTMLElement[] {
  return [
    button("save-svg", say("download", "SVG"), () => save("cubewright.svg", new Blob([svg], { type: "image/svg+xml" }))),
    button("save-png", say("download", "PNG"), () => void savePng(svg)),
  ];
}

export function netButtons(search: Search, puzzle: () => Puzzle): HTMLElement[] {
  return ["A4", "Letter"].map((paper) =>
    button(`save-nets-${paper}`, say("nets", paper), () =>
      search.run(async (engine) => {
        const page = await engine.call("nets", { puzzle: puzzle(), letter: paper === "Letter" });
        save("cubewright-nets.html", new Blob([page], { type: "text/html" }));
      }),
    ),
  );
}
