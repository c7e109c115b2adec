import { bilingual, type Language } from "../language/language.ts";

export class LoadFailure extends Error {
  constructor(
    readonly kind: keyof (typeof text)["en"],
    readonly subject = "",
  ) {
    super(text.en[kind](subject));
  }

  describe(language: Language): string {
    return text[language][this.kind](this.subject);
  }
}

const text = bilingual(
  {
    missing: (file: string) => `${file} could not be loaded: it is missing, blocked, or the connection failed.`,
    html: (file: string) => `The server answered with an HTML page in place of ${file}. Check that the file is there.`,
    cut: (file: string) => `${file} arrived cut short. Upload it again, or try once more.`,
    damaged: (file: string) => `${file} is cut short, or the server answered with an HTML page in its place.`,
    mixed: (file: string) => `${file} belongs to another release of minops. Reload the page.`,
    late: (file: string) => `${file} has not arrived after 20 seconds. Check the connection.`,
    policy: (_: string) =>
      "This site’s Content-Security-Policy blocks WebAssembly. Allow 'wasm-unsafe-eval' in script-src.",
    old: (_: string) =>
      "This browser cannot run the solver. It needs WebAssembly and Chrome 112, Firefox 115, Safari 16.4 or newer.",
    other: (cause: string) => `minops could not start: ${cause}`,
  },
  {
    missing: (file) => `${file} 파일을 불러오지 못했어요. 파일이 없거나, 차단되었거나, 연결이 끊겼어요.`,
    html: (file) => `서버가 ${file} 대신 HTML 페이지를 보냈어요. 파일이 제자리에 있는지 확인해 주세요.`,
    cut: (file) => `${file} 파일이 중간에 잘려 있어요. 파일을 다시 올리거나 한 번 더 시도해 주세요.`,
    damaged: (file) => `${file} 파일이 중간에 잘렸거나, 서버가 그 대신 HTML 페이지를 보냈어요.`,
    mixed: (file) => `${file} 파일의 버전이 달라요. 페이지를 새로고침해 주세요.`,
    late: (file) => `20초가 지나도 ${file} 파일이 오지 않아요. 연결 상태를 확인해 주세요.`,
    policy: () =>
      "이 사이트의 Content-Security-Policy가 WebAssembly를 막고 있어요. script-src에 'wasm-unsafe-eval'을 허용해 주세요.",
    old: () =>
      "이 브라우저에서는 실행할 수 없어요. WebAssembly를 켠 Chrome 112, Firefox 115, Safari 16.4 이상이 필요해요.",
    other: (cause) => `minops를 시작하지 못했어요: ${cause}`,
  },
);
