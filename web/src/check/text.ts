import { bilingual } from "#kit";

export const text = bilingual(
  {
    tabs: { own: "My code", link: "From the link", greedy: "Greedy", stack: "Stack", global: "Global table" },
    samples: "Faulty samples",
    fromLink: "This code came with the link. It runs only when you ask, and your own code is as you left it.",
    badLanguage: "code-language must be javascript, python, cpp or java.",
    restore: "Restore the sample",
    reset: "Reset",
    kept: (number: number) => `Earlier version ${number}`,
    keptWhy: "This code was replaced from another tab, so it is kept here.",
    discard: "Discard it",
    unsaved: "This browser would not store your code, so a reload would lose it. Keep a copy of your own.",
    language: "Language",
    other: "Another language",
    editor: "Your solution",
    hint: "Paste solution(x, y, n) in JavaScript, TypeScript, Python, C++ or Java.",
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
    sandbox: "It runs in this browser, with no network.",
    outdated: "The code has changed since this check.",
    tooLargeToKeep:
      "This browser has too little storage left to keep that download, so it will be needed again after a reload. " +
      "You can run your code on the judge instead.",
    blocked: "The sandbox could not start.",
    forbidden: {
      workers: "This site’s Content-Security-Policy forbids its workers.",
      scripts: "Its frame ran no script, as when a site’s Content-Security-Policy forbids inline scripts.",
    },
    silent: "Its worker gave no answer. Try again.",
    ourFault: "minops itself failed during this check, which says nothing about your code.",
    hereAnyway: "Or run it here anyway",
    failedHere: "It failed here.",
    endedTab:
      "The last check did not finish, and may have closed this tab. That happens when code fills the memory: " +
      "look for a huge array, or a loop that adds to a list without end.",
    looksLike: (name: string) => `This looks like ${name}.`,
    switchTo: (name: string) => `Switch to ${name}`,
  },
  {
    tabs: { own: "내 코드", link: "링크의 코드", greedy: "그리디", stack: "스택", global: "전역 변수" },
    samples: "틀린 예시",
    fromLink: "링크에 담겨 온 코드예요. 버튼을 눌러야 실행되고, 내 코드는 그대로 있어요.",
    badLanguage: "code-language에는 javascript, python, cpp, java 중 하나를 써 주세요.",
    restore: "예시 원래대로",
    reset: "초기화",
    kept: (number) => `이전 버전 ${number}`,
    keptWhy: "다른 탭에서 코드를 바꿔서, 바뀌기 전의 코드를 여기에 남겨 두었어요.",
    discard: "버리기",
    unsaved: "브라우저에 코드를 저장하지 못했어요. 새로 고치면 사라지니 따로 복사해 두세요.",
    language: "언어",
    other: "그 밖의 언어",
    editor: "내 풀이",
    hint: "solution(x, y, n) 함수를 붙여 넣으세요. JavaScript, TypeScript, Python, C++, Java 모두 괜찮아요.",
    run: "검사하기",
    size: (megabytes) => `${megabytes} MB 내려받기`,
    retry: "다시 시도",
    stop: "멈추기",
    phases: {
      downloading: "내려받는 중",
      starting: "준비하는 중",
      testing: "검사 중",
      explaining: "원인을 찾는 중",
      timing: "기준 풀이의 시간을 재는 중",
    },
    stopped: "검사를 멈췄어요.",
    sandbox: "코드는 네트워크를 막은 채 이 브라우저 안에서 실행돼요.",
    outdated: "검사한 뒤에 코드가 바뀌었어요.",
    tooLargeToKeep:
      "브라우저의 저장 공간이 모자라서 실행 환경을 보관할 수 없어요. 새로 고치면 다시 내려받아야 하니, " +
      "프로그래머스에서 검사하는 방법도 있어요.",
    blocked: "코드를 실행할 격리 공간을 열지 못했어요.",
    forbidden: {
      workers: "이 사이트의 Content-Security-Policy가 워커를 막고 있어요.",
      scripts:
        "스크립트가 전혀 실행되지 않았어요. 사이트의 Content-Security-Policy가 인라인 스크립트를 막을 때 이렇게 돼요.",
    },
    silent: "워커가 응답하지 않았어요. 다시 시도해 주세요.",
    ourFault: "검사하다가 minops에서 오류가 났어요. 코드가 틀렸다는 뜻은 아니에요.",
    hereAnyway: "그래도 여기서 실행하기",
    failedHere: "여기서 오류가 났어요.",
    endedTab:
      "지난번 검사가 끝나기 전에 탭이 닫힌 것 같아요. 코드가 메모리를 다 쓰면 이렇게 돼요. " +
      "아주 큰 배열이나 끝없이 값을 쌓는 반복문이 있는지 확인하세요.",
    looksLike: (name) => `${name} 코드처럼 보여요.`,
    switchTo: (name) => `언어를 ${name}에 맞추기`,
  },
);
