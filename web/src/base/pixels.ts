// The module gives pixels as 0xRRGGBB; a canvas wants their bytes the other way round.

export function toImage(pixels: Uint32Array, width: number): ImageData {
  const image = new ImageData(width, pixels.length / width);
  const out = new Uint32Array(image.data.buffer);
  for (let i = 0; i < pixels.length; i++) {
    const rgb = pixels[i] ?? 0;
    out[i] = 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
  }
  return image;
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/** Makes the canvas the picture's size, and puts the picture on it. */
export function paint(canvas: HTMLCanvasElement, image: ImageData): HTMLCanvasElement {
  if (canvas.width !== image.width) canvas.width = image.width;
  if (canvas.height !== image.height) canvas.height = image.height;
  contextOf(canvas).putImageData(image, 0, 0);
  return canvas;
}
