import { bilingual, counted, grouped } from "#kit";

export const text = bilingual(
  {
    verdicts: {
      wrong: "Wrong answer",
      slow: "Too slow",
      crash: "It crashed",
      invalid: "It cannot be run",
      pass: "Nothing found",
      undecided: "Undecided",
    },
    rightBut: "Right, but the judge may refuse it",
    rightAlone: "Right on its own, wrong when called twice",
    judgeAccepts:
      "Each call was right when it was the first. The judge seems to start each test afresh, so it will probably " +
      "accept this code, as long as you leave no trial call of your own in it.",
    judgeMayRefuse: "Each call was right when it was the first, but the judge may refuse the lines below.",
    notAllAlone: "This input is right when it comes first. Not every core case could be tried in that way.",
    judgeTimedOut: "The judge ran out of time",
    invalid: {
      syntax: "There is a syntax error.",
      "no-solution": "There is no function named solution.",
      "too-large": "The source is over 256 KB.",
      runtime: "The runtime could not be downloaded: the connection failed, or this site does not have it.",
    },
    goOn: "Go on checking",
    smallest: "Smallest failing input found",
    input: "Input",
    expected: "Expected",
    got: "Got",
    earlier: "First call",
    later: "Second call",
    slowCall: "One call took far longer than a sound solution needs, or never ends.",
    slowLoad: "The code outside solution takes too long, or never ends.",
    modelled:
      "On the judge, each take from the front of a long array moves all the rest. " +
      "That was counted here, not timed, so your browser may be quicker.",
    growth: "How the time grew",
    time: "Time",
    overLimit: "too slow",
    kinds: { small: "small", edge: "edge", worst: "worst-case", random: "random" },
    passed: (total: number, kinds: string) => `It passed ${counted(total, "case")}: ${kinds}.`,
    slowest: (ms: string, input: string) => `The slowest took ${ms}, on ${input}.`,
    noProof: "That is not a proof, nor the judge’s verdict.",
    runtime: (name: string) => `It ran on ${name}, which is not the judge’s version.`,
    output: "What it printed",
  },
  {
    verdicts: {
      wrong: "틀렸어요",
      slow: "너무 느려요",
      crash: "실행 중 오류가 났어요",
      invalid: "실행할 수 없어요",
      pass: "반례를 찾지 못했어요",
      undecided: "판정 보류",
    },
    rightBut: "답은 맞지만, 제출하면 오류가 날 수 있어요",
    rightAlone: "한 번 호출하면 맞고, 두 번 호출하면 틀려요",
    judgeAccepts:
      "매번 새로 실행했을 때는 모두 맞았어요. 프로그래머스도 테스트마다 새로 실행하는 것으로 보여서 아마 통과할 거예요. " +
      "다만 solution을 직접 호출해 보는 코드는 지우고 제출하세요.",
    judgeMayRefuse: "매번 새로 실행했을 때는 모두 맞았지만, 아래에 적은 줄 때문에 제출하면 오류가 날 수 있어요.",
    notAllAlone: "이 입력은 처음 호출할 때는 맞아요. 기본 테스트를 모두 그렇게 돌려 보지는 못했어요.",
    judgeTimedOut: "프로그래머스에서 시간이 초과됐어요",
    invalid: {
      syntax: "문법 오류가 있어요.",
      "no-solution": "solution이라는 함수가 없어요.",
      "too-large": "코드가 256 KB를 넘어요.",
      runtime: "실행 환경을 내려받지 못했어요. 연결이 끊겼거나 이 사이트에 파일이 없어요.",
    },
    goOn: "이어서 검사하기",
    smallest: "찾은 것 중 가장 작은 반례",
    input: "입력",
    expected: "정답",
    got: "내 결과",
    earlier: "첫 번째 호출",
    later: "두 번째 호출",
    slowCall: "한 번 호출하는 데 정상적인 풀이보다 훨씬 오래 걸리거나 끝나지 않아요.",
    slowLoad: "solution 바깥의 코드가 너무 오래 걸리거나 끝나지 않아요.",
    modelled:
      "채점 환경에서는 긴 배열의 맨 앞에서 꺼낼 때마다 나머지가 모두 옮겨져요. 시간이 아니라 그 횟수를 센 것이라 이 브라우저에서는 더 빠를 수도 있어요.",
    growth: "입력 크기에 따른 실행 시간",
    time: "시간",
    overLimit: "시간 초과",
    kinds: { small: "작은 입력", edge: "경계값", worst: "최악의 입력", random: "무작위 입력" },
    passed: (total, kinds) => `테스트 ${grouped(total)}개를 통과했어요: ${kinds}.`,
    slowest: (ms, input) => `가장 오래 걸린 입력: ${input} (${ms}).`,
    noProof: "정답이라는 증명도, 채점 결과도 아니에요.",
    runtime: (name) => `실행 환경: ${name}. 채점 환경과는 버전이 달라요.`,
    output: "출력한 내용",
  },
);

export type Text = (typeof text)["en"];
