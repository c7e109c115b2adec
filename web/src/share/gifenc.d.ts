// The package has no types of its own.
declare module "gifenc" {
  type Colour = number[];

  interface FrameOptions {
    palette?: Colour[];
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function nearestColorIndex(palette: Colour[], colour: Colour): number;
  export function GIFEncoder(): {
    writeFrame(indexed: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
