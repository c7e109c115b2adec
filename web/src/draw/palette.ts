export type Theme = "light" | "dark";

const light = {
  background: "#ffffff",
  panel: "#f5f6fb",
  text: "#1b2134",
  muted: "#565f75",
  border: "#d7dbe7",
  accent: "#4338ca",
  add: "#087464",
  double: "#2154d1",
  triple: "#b04306",
  danger: "#b81d36",
};

/** Each name is a CSS variable inside the element, and `--minops-<name>` outside it. */
export const palettes: Record<Theme, typeof light> = {
  light,
  dark: {
    background: "#171b28",
    panel: "#1f2536",
    text: "#eaedf6",
    muted: "#a5aec4",
    border: "#384058",
    accent: "#aab2ff",
    add: "#52d6bd",
    double: "#86b4ff",
    triple: "#ffad70",
    danger: "#ff98a6",
  },
};

export const FONT =
  'system-ui, -apple-system, "Segoe UI", Roboto, "Apple SD Gothic Neo", "Malgun Gothic", ' +
  '"Noto Sans KR", "Noto Sans CJK KR", sans-serif';
