import { bilingual, counted, grouped } from "#kit";

export const text = bilingual(
  {
    verdicts: {
      wrong: "Wrong answer",
      slow: "Too slow",
      crash: "It crashed",
      invalid: "It cannot be run",
      pass: "Passed every test",
      undecided: "Undecided",
    },
    rightBut: "Right, but the judge may refuse it",
    rightHere: "Right here, but the judge may get other results",
    rightAlone: "Right on its own, wrong when called twice",
    judgeAccepts:
      "Each call was right when it was the first. The judge seems to start each test afresh, so it will probably " +
      "accept this code, as long as you leave no trial call of your own in it.",
    judgeMayRefuse: "Each call was right when it was the first, but the judge may refuse the lines below.",
    notAllAlone: "This input is right when it comes first. Not every test could be tried that way.",
    tooMuchMemory: "Too much memory",
    invalid: {
      syntax: "There is a syntax error.",
      "no-solution": "There is no function named solution.",
      "too-large": "The source is over 256 KB.",
      runtime: "The runtime could not be downloaded: the connection failed, or this site does not have it.",
    },
    goOn: "Keep checking",
    smallest: "Failing input",
    input: "Input",
    expected: "Expected",
    got: "Got",
    earlier: "First call",
    later: "Second call",
    slowCall: (seconds: string) => `On this input it had not ended after ${seconds}\u00a0s, and was stopped.`,
    slowLoad: (seconds: string) => `The code outside solution had not ended after ${seconds}\u00a0s, and was stopped.`,
    modelled:
      "On the judge, removing the first element of a long array moves all the rest. " +
      "This verdict comes from counting those moves, so your browser may be quicker.",
    outgrew: ([y, steps]: string[], [largerY, more]: string[]) =>
      `One line took ${steps} steps with y\u00a0=\u00a0${y}, and ${more} with y\u00a0=\u00a0${largerY}. ` +
      "At that rate this input needs more than a judge allows, so it was stopped early.",
    growth: "How the time grew",
    time: "Time",
    overLimit: "too slow",
    kinds: { small: "small", edge: "edge", worst: "worst-case", random: "random" },
    passed: (total: number, kinds: string) => `It passed ${counted(total, "case")}: ${kinds}.`,
    passedAll: (total: number) => `Passed all ${counted(total, "test")}`,
    slowest: "Slowest input",
    ownTime: "Your code",
    referenceTime: "A reference BFS",
    stepThrough: "Step through it",
    noSteps: "This run could not be recorded, so there are no steps to show.",
    stepThroughSmall: (input: string) => `Step through it on ${input}`,
    submit: "Submit it on Programmers",
    further: "Other ways, and what to try next",
    details: "Details",
    noProof: "The judge’s tests may still find a mistake.",
    runtime: (name: string) => `It ran on ${name}, which is not the judge’s version.`,
    output: "What it printed",
  },
  {
    verdicts: {
      wrong: "틀렸어요",
      slow: "시간 초과예요",
      crash: "런타임 에러가 났어요",
      invalid: "실행할 수 없어요",
      pass: "테스트를 모두 통과했어요",
      undecided: "아직 판정하지 못했어요",
    },
    rightBut: "답은 맞지만, 제출하면 에러가 날 수 있어요",
    rightHere: "여기서는 맞지만, 채점 결과는 다를 수 있어요",
    rightAlone: "첫 호출은 맞는데 다시 호출하면 틀려요",
    judgeAccepts:
      "테스트마다 새로 실행하면 모두 통과해요. 프로그래머스도 그렇게 채점하는 것 같으니 아마 통과할 거예요. " +
      "다만 solution을 직접 호출해 보는 코드는 지우고 제출하세요.",
    judgeMayRefuse: "테스트마다 새로 실행하면 모두 통과해요. 하지만 아래 줄 때문에 제출하면 에러가 날 수 있어요.",
    notAllAlone: "이 입력만 따로 실행하면 맞아요. 다른 테스트는 다 확인하지 못했어요.",
    tooMuchMemory: "메모리를 너무 많이 써요",
    invalid: {
      syntax: "문법 오류가 있어요.",
      "no-solution": "solution 함수가 없어요.",
      "too-large": "코드가 256 KB를 넘어요.",
      runtime: "실행 환경을 다운로드하지 못했어요. 연결이 끊겼거나 이 사이트에 파일이 없어요.",
    },
    goOn: "이어서 검사하기",
    smallest: "반례",
    input: "입력",
    expected: "정답",
    got: "내 결과",
    earlier: "첫 번째 호출",
    later: "두 번째 호출",
    slowCall: (seconds) => `이 입력에서 ${seconds}초가 지나도 끝나지 않아서 멈췄어요.`,
    slowLoad: (seconds) => `solution 바깥의 코드가 ${seconds}초가 지나도 끝나지 않아서 멈췄어요.`,
    modelled:
      "채점 서버에서는 긴 배열의 맨 앞을 꺼낼 때마다 나머지를 전부 당겨요. 그 횟수를 세어서 판정했기 때문에, " +
      "이 브라우저에서는 빨리 끝날 수도 있어요.",
    outgrew: ([y, steps], [largerY, more]) =>
      `한 줄의 계산량이 y\u00a0=\u00a0${y}일 때 ${steps}번, y\u00a0=\u00a0${largerY}일 때 ${more}번이었어요. ` +
      "이대로 늘어나면 이 입력은 제한 시간을 넘기 때문에 미리 멈췄어요.",
    growth: "입력 크기에 따른 실행 시간",
    time: "시간",
    overLimit: "시간 초과",
    kinds: { small: "작은 입력", edge: "경계값", worst: "최악의 입력", random: "무작위 입력" },
    passed: (total, kinds) => `테스트 ${grouped(total)}개를 통과했어요: ${kinds}.`,
    passedAll: (total) => `테스트 ${grouped(total)}개를 모두 통과했어요`,
    slowest: "가장 오래 걸린 입력",
    ownTime: "내 코드",
    referenceTime: "기준 BFS",
    stepThrough: "한 줄씩 따라가기",
    noSteps: "실행 과정을 기록하지 못해서 한 줄씩 따라갈 수 없어요.",
    stepThroughSmall: (input) => `${input}에서 한 줄씩 따라가기`,
    submit: "프로그래머스에 제출하러 가기",
    further: "다른 풀이와 다음 문제 보기",
    details: "자세히",
    noProof: "실제 채점 결과는 다를 수 있어요.",
    runtime: (name) => `실행 환경: ${name}. 채점 서버와는 버전이 달라요.`,
    output: "출력",
  },
);

export type Text = (typeof text)["en"];
