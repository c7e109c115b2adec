import { bilingual } from "#kit";

export const text = bilingual(
  {
    question: "Where is it going?",
    destinations: { chat: "A chat", tistory: "Tistory", blog: "velog or Naver", site: "Your own site" },
    formats: {
      link: "Link",
      iframe: "iframe",
      element: "Element",
      picture: "Picture",
      plain: "Plain text",
      markdown: "Markdown",
    },
    help: {
      link: "Paste this link. It opens this same screen.",
      iframe: "Switch the editor to HTML mode and paste this.",
      element: "Paste these two lines into your HTML.",
      picture: "This picture needs no script, so it works on velog, Naver and GitHub.",
      plain: "The result as plain text.",
      markdown: "The result as Markdown.",
    },
    other: "Other formats",
    local:
      "This page is open on your own computer, so a link to it would work for no one else. Share the picture, or publish the site first.",
    copyPng: "Copy picture",
    alt: "Alt text",
    copied: "Copied.",
    notCopied: "This browser would not copy the picture. Download it instead.",
    failed: "The PNG could not be made. Download the SVG instead.",
    save: (format: string) => `Download ${format}`,
    paths: (count: string) => `${count} shortest paths`,
  },
  {
    question: "어디에 올리나요?",
    destinations: { chat: "메신저", tistory: "티스토리", blog: "velog · 네이버", site: "내 사이트" },
    formats: {
      link: "링크",
      iframe: "iframe",
      element: "HTML 요소",
      picture: "그림",
      plain: "텍스트",
      markdown: "마크다운",
    },
    help: {
      link: "이 링크를 붙여 넣으세요. 지금 화면이 그대로 열려요.",
      iframe: "편집기를 HTML 모드로 바꾸고 붙여 넣으세요.",
      element: "이 두 줄을 HTML에 붙여 넣으세요.",
      picture: "그림은 스크립트가 필요 없어서 velog, 네이버, GitHub에도 올릴 수 있어요.",
      plain: "결과를 글로 옮겼어요.",
      markdown: "결과를 마크다운으로 옮겼어요.",
    },
    other: "다른 형식",
    local:
      "지금은 내 컴퓨터에서 연 페이지라서 다른 사람은 링크를 열 수 없어요. 그림으로 공유하거나, 사이트를 먼저 게시해 주세요.",
    copyPng: "그림 복사",
    alt: "대체 텍스트",
    copied: "복사했어요.",
    notCopied: "이 브라우저에서는 그림을 복사할 수 없어요. 내려받아서 써 주세요.",
    failed: "PNG를 만들지 못했어요. SVG로 내려받아 주세요.",
    save: (format) => `${format} 받기`,
    paths: (count) => `최단 경로 ${count}개`,
  },
);
