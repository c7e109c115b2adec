import { bilingual } from "#kit";

export const text = bilingual(
  {
    why: {
      browser: (name: string) =>
        `This browser lacks WasmGC, which the ${name} compiler needs. Update it, or run your code on the judge.`,
      absent: (name: string) => `This copy of minops does not include ${name}, so your code runs on the judge.`,
      phone: (name: string) =>
        `${name} needs over 500 MB of memory here, which can close the tab on a phone, so run it on the judge.`,
      ended: (name: string) =>
        `The last ${name} check did not finish, and may have closed this tab: it needs over 500 MB of memory. ` +
        "Run it on the judge instead.",
    },
    instead: "Run it on the judge instead",
    copy: "Paste this into the judge’s editor in place of your code, and press Run (코드 실행).",
    program: "The test program",
    pasteBack: "Paste what it printed. All of it will do, or just the line that starts with minops/.",
    output: "What the judge printed",
    restore: "Put your own code back in the judge before you submit. It is still in the editor above.",
    outdated: "The code has changed since this run. To check it, copy the test program again.",
    readings: {
      nothing: "There is no result in this text. Copy what the first test printed, under 출력.",
      "other-code":
        "This output is from other code, or an older test program. Copy the test program again, and run that.",
      "compile-error": "The judge could not compile it. Paste all of its message, with the line numbers.",
      cut: "This output is cut short: its result line is missing or incomplete. Copy it again, to the end.",
    },
    stoppedAt: (input: string) =>
      `If that is all there was, the run ended during the call with ${input}. ` +
      `Time or memory ran out there, or the program ended itself.`,
    timedOut:
      "The judge shows no output after a time-out, so the input is not known. The test program ends sooner by " +
      "itself, unless code outside solution runs for long or the judge is very busy. Run it once more, or put your " +
      "own code back and try these cases.",
    endedEarly:
      "That is the judge’s own message. It shows no output after an error, so the input is not known. " +
      "To find it, put your own code back and try these cases.",
    ownMachine: "Or run it on your own machine",
    download: (file: string) => `Download ${file}`,
    unknownLanguage: "This language cannot run in this page, but you can try these cases in the judge.",
    byHand:
      "Add these in the judge’s “add a test case” form and run your code. " +
      "Then enter what it returned, or “timeout” or “error”.",
    expected: "Expected",
    returned: "Yours",
    unreadable: "Enter what it returned, “timeout” or “error”.",
    allRight: "Every result so far is right.",
    table: "The cases as text",
  },
  {
    why: {
      browser: (name) =>
        `이 브라우저에는 ${name} 컴파일러에 필요한 WasmGC가 없어요. 브라우저를 업데이트하거나 프로그래머스에서 실행하세요.`,
      absent: (name) => `이 minops에는 ${name} 실행 환경이 없어요. 프로그래머스에서 실행해 보세요.`,
      phone: (name) =>
        `${name} 검사는 메모리를 500 MB 넘게 써서 휴대폰에서는 탭이 닫힐 수 있어요. 프로그래머스에서 실행해 보세요.`,
      ended: (name) =>
        `지난번 ${name} 검사가 끝나지 않았어요. ` +
        "메모리를 500 MB 넘게 써서 탭이 닫혔을 수 있어요. 프로그래머스에서 실행해 보세요.",
    },
    instead: "프로그래머스에서 검사하기",
    copy: "아래 코드를 프로그래머스 편집기에 내 코드 대신 붙여 넣고 ‘코드 실행’을 누르세요.",
    program: "검사용 코드",
    pasteBack: "출력된 내용을 여기에 붙여 넣으세요. 전체를 넣어도 되고, minops/로 시작하는 한 줄만 넣어도 돼요.",
    output: "프로그래머스의 실행 결과",
    restore: "제출하기 전에 프로그래머스의 코드를 꼭 원래대로 되돌리세요. 내 코드는 위 편집기에 그대로 있어요.",
    outdated: "이 결과가 나온 뒤에 코드가 바뀌었어요. 다시 검사하려면 검사용 코드를 새로 복사하세요.",
    readings: {
      nothing: "여기에는 검사 결과가 없어요. 테스트 1의 ‘출력’ 부분을 복사해 주세요.",
      "other-code": "다른 코드나 예전 검사용 코드의 실행 결과예요. 검사용 코드를 다시 복사해서 실행해 주세요.",
      "compile-error": "컴파일 에러가 났어요. 줄 번호가 나온 부분까지 에러 메시지를 모두 붙여 넣어 주세요.",
      cut: "내용이 중간에 잘렸어요. 끝까지 다시 복사해 주세요.",
    },
    stoppedAt: (input) =>
      `이게 전부라면 ${input} 입력을 실행하는 도중에 중단된 거예요. 시간이나 메모리를 다 썼거나, 코드가 스스로 종료했어요.`,
    timedOut:
      "시간 초과가 나면 출력이 나오지 않아서 어느 입력 때문인지는 알 수 없어요. 검사용 코드는 그 전에 스스로 끝나니, " +
      "solution 바깥의 코드가 오래 걸리거나 채점 서버가 바빴을 수 있어요. 한 번 더 실행해 보거나, 원래 코드로 되돌리고 " +
      "아래 입력을 넣어 보세요.",
    endedEarly:
      "프로그래머스가 알려 준 에러예요. 에러가 나면 출력이 나오지 않아서 어느 입력 때문인지는 알 수 없어요. " +
      "원래 코드로 되돌리고 아래 입력을 넣어 보세요.",
    ownMachine: "내 컴퓨터에서 실행하기",
    download: (file) => `${file} 받기`,
    unknownLanguage: "이 언어는 이 페이지에서 실행할 수 없어요. 대신 아래 입력을 프로그래머스에서 돌려 보세요.",
    byHand:
      "‘테스트 케이스 추가하기’에 아래 입력을 넣고 실행해 보세요. 나온 값이나 ‘시간 초과’, ‘런타임 에러’를 적으면 돼요.",
    expected: "정답",
    returned: "내 결과",
    unreadable: "나온 값이나 ‘시간 초과’, ‘런타임 에러’를 적어 주세요.",
    allRight: "지금까지 적은 결과는 모두 맞아요.",
    table: "표를 텍스트로 복사하기",
  },
);
