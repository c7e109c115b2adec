import { bilingual } from "#kit";

export const text = bilingual(
  {
    tabs: {
      own: "My code",
      link: "From the link",
      skeleton: "Skeleton",
      greedy: "Greedy",
      stack: "Stack",
      global: "Global table",
    },
    samples: "Faulty samples",
    fromLink: "This code came with the link. It runs only when you ask, and your own code is as you left it.",
    badLanguage: "code-language must be javascript, python, cpp or java.",
    restore: "Restore the sample",
    reset: "Reset",
    kept: (number: number) => `Earlier version ${number}`,
    keptWhy: "This code was replaced from another tab, so it is kept here.",
    keptWithOutput: "You ran this code on the judge. What it printed is in the comment at the end.",
    discard: "Discard it",
    unsaved: "This browser would not store your code, so a reload would lose it. Keep a copy of your own.",
    language: "Language",
    other: "Another language",
    editor: "Your solution",
    hint: "Paste solution(x, y, n) to find the input that breaks it: JavaScript, TypeScript, Python, C++ or Java.",
    run: "Check",
    size: (megabytes: number) => `${megabytes} MB download`,
    retry: "Try again",
    stop: "Stop",
    phases: {
      downloading: "Downloading",
      starting: "Starting",
      testing: "Checking",
      explaining: "Looking for the cause",
      timing: "Timing a reference solution",
    },
    stopped: "Stopped.",
    sandbox: "Your code never leaves this browser.",
    outdated: "The code has changed since this check.",
    tooLargeToKeep:
      "This browser has too little storage left to keep that download, so it will be needed again after a reload.",
    cannotRun: {
      other: () => "This language cannot run in this page.",
      absent: (name: string) => `This copy of minops does not include ${name}.`,
      "no-index": (name: string, folder: string) =>
        `This copy of minops does not include ${name}, or the connection failed: ${folder} could not be read.`,
      "other-release": (name: string, folder: string) =>
        `The ${name} runtime in ${folder} belongs to another release of minops. Reload the page, or tell its author.`,
      browser: (name: string) => `This browser lacks WasmGC, which the ${name} compiler needs.`,
    },
    risks: {
      phone: (name: string, megabytes?: number) =>
        `${name} needs ${megabytes ? `a download of ${megabytes} MB and ` : ""}over 500 MB of memory, ` +
        "which can close the tab on a phone.",
      ended: (name: string) =>
        `The last ${name} check did not finish, and may have closed this tab: it needs over 500 MB of memory.`,
    },
    blocked: "The sandbox could not start.",
    forbidden: {
      workers: "This site’s Content-Security-Policy forbids its workers.",
      scripts: "Its frame ran no script, as when a site’s Content-Security-Policy forbids inline scripts.",
    },
    silent: "Its worker gave no answer. Try again.",
    ourFault: "minops itself failed during this check, which says nothing about your code.",
    failedHere: "It failed here.",
    endedTab:
      "The last check did not finish, and may have closed this tab. That happens when code fills the memory: " +
      "look for a huge array, or a loop that adds to a list without end.",
    looksLike: (name: string) => `This looks like ${name}.`,
    switchTo: (name: string) => `Switch to ${name}`,
  },
  {
    tabs: {
      own: "내 코드",
      link: "링크의 코드",
      skeleton: "뼈대 코드",
      greedy: "그리디",
      stack: "스택",
      global: "전역 변수",
    },
    samples: "틀린 예시",
    fromLink: "링크로 받은 코드예요. 버튼을 눌러야 실행돼요. 내 코드는 따로 남아 있어요.",
    badLanguage: "code-language에는 javascript, python, cpp, java 중 하나를 써 주세요.",
    restore: "예시 초기화",
    reset: "초기화",
    kept: (number) => `이전 버전 ${number}`,
    keptWhy: "다른 탭에서 코드가 바뀌어서 이전 코드를 여기에 남겨 뒀어요.",
    keptWithOutput: "프로그래머스에서 실행했던 코드예요. 그때의 출력은 맨 아래 주석에 있어요.",
    discard: "삭제",
    unsaved: "브라우저에 코드를 저장하지 못했어요. 새로고침하면 사라지니 따로 복사해 두세요.",
    language: "언어",
    other: "다른 언어",
    editor: "내 풀이",
    hint: "solution 함수를 붙여 넣으면 반례를 찾아요. JavaScript, TypeScript, Python, C++, Java를 지원해요.",
    run: "검사하기",
    size: (megabytes) => `${megabytes} MB 다운로드`,
    retry: "다시 시도",
    stop: "중지",
    phases: {
      downloading: "다운로드 중",
      starting: "준비 중",
      testing: "검사 중",
      explaining: "원인 찾는 중",
      timing: "기준 풀이와 속도 비교 중",
    },
    stopped: "검사를 멈췄어요.",
    sandbox: "코드는 이 브라우저 밖으로 나가지 않아요.",
    outdated: "검사한 뒤에 코드가 바뀌었어요.",
    tooLargeToKeep: "브라우저 저장 공간이 부족해서, 새로고침하면 실행 환경을 다시 받아야 해요.",
    cannotRun: {
      other: () => "이 언어는 이 페이지에서 실행할 수 없어요.",
      absent: (name) => `이 minops에는 ${name} 실행 환경이 들어 있지 않아요.`,
      "no-index": (name, folder) =>
        `이 minops에 ${name} 실행 환경이 없거나 연결이 끊겼어요. ${folder} 폴더를 읽지 못했어요.`,
      "other-release": (name, folder) =>
        `${folder} 폴더의 ${name} 실행 환경은 버전이 달라요. 새로고침해도 그대로면 글쓴이에게 알려 주세요.`,
      browser: (name) => `이 브라우저에는 ${name} 컴파일러에 필요한 WasmGC가 없어요.`,
    },
    risks: {
      phone: (name, megabytes) =>
        `${name} 검사는 ${megabytes ? `${megabytes} MB를 다운로드하고 ` : ""}메모리를 500 MB 넘게 써서, ` +
        "휴대폰에서는 탭이 닫힐 수 있어요.",
      ended: (name) => `지난번 ${name} 검사가 끝나지 않았는데, 메모리를 500 MB 넘게 써서 탭이 닫혔을 수 있어요.`,
    },
    blocked: "코드를 실행할 샌드박스를 열지 못했어요.",
    forbidden: {
      workers: "이 사이트의 Content-Security-Policy가 워커를 막고 있어요.",
      scripts:
        "스크립트가 전혀 실행되지 않았어요. 사이트의 Content-Security-Policy가 인라인 스크립트를 막을 때 이렇게 돼요.",
    },
    silent: "워커가 응답하지 않았어요. 다시 시도해 주세요.",
    ourFault: "검사하다가 minops에서 오류가 났어요. 코드가 틀렸다는 뜻은 아니에요.",
    failedHere: "여기서 에러가 났어요.",
    endedTab:
      "지난번 검사가 끝나기 전에 탭이 닫힌 것 같아요. 코드가 메모리를 다 쓰면 이렇게 돼요. " +
      "아주 큰 배열이나 끝없이 값을 쌓는 반복문이 있는지 확인하세요.",
    looksLike: (name) => `${name} 코드 같아요.`,
    switchTo: (name) => `언어 바꾸기: ${name}`,
  },
);
