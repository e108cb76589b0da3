// A shape's layered text as a grid to draw on.

export type Size = [width: number, depth: number, height: number];

/** Layers from the bottom up, each with its rows from the back. */
export type Layers = string[][];

/** `null` unless the text is a regular grid. */
export function layersOf(text: string): Layers | null {
  const layers = text.trim().split(/\n\s*\n/).map((layer) => layer.split("\n").map((row) => row.trim()));
  const [width, depth] = sizeOf(layers);
  const isRow = (row: string): boolean => row.length === width && /^[#.]+$/.test(row);
  return layers.every((rows) => rows.length === depth && rows.every(isRow)) ? layers : null;
}

export function sizeOf(layers: Layers): Size {
  return [layers[0]?.[0]?.length ?? 0, layers[0]?.length ?? 0, layers.length];
}

export function textOf([width, depth, height]: Size, hasDie: (place: number, row: number, layer: number) => boolean): string {
  const each = (length: number, part: (index: number) => string): string[] => Array.from({ length }, (_, index) => part(index));
  const layerText = (layer: number): string => each(depth, (row) => each(width, (place) => (hasDie(place, row, layer) ? "#" : ".")).join("") + "\n").join("");
  return each(height, layerText).join("\n");
}

export function resized(layers: Layers, size: Size): string {
  return textOf(size, (place, row, layer) => layers[layer]?.[row]?.[place] === "#");
}

export function toggled(layers: Layers, cell: [place: number, row: number, layer: number]): string {
  const isChosen = (...at: number[]): boolean => at.every((part, axis) => part === cell[axis]);
  return textOf(sizeOf(layers), (place, row, layer) => (layers[layer]?.[row]?.[place] === "#") !== isChosen(place, row, layer));
}
