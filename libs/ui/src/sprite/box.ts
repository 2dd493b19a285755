export interface Size {
  width: number;
  height: number;
}

const STANDARD_CELL: Size = { width: 192, height: 208 };

/** The box that a pet gets at `scale`, in CSS pixels, whatever the size of its sheet's cells. */
export function boxAt(scale: number): Size {
  return {
    width: Math.round(STANDARD_CELL.width * scale),
    height: Math.round(STANDARD_CELL.height * scale),
  };
}
