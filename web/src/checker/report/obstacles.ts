import { bilingual } from "../../language/language.ts";

/** Why a check is undecided. */
export const obstacles = bilingual(
  {
    time: "Time ran out before all the tests had run, so it may still be wrong.",
    stack: "It recurses deeper than the runtime in this page allows. The judge allows more.",
    depth: "It recurses so deeply that the judge’s stack may or may not hold it. A loop has no such limit.",
    browser: "This browser cannot run this language’s compiler, which needs WasmGC.",
    policy: "This site’s Content-Security-Policy forbids 'unsafe-eval', which this language needs.",
    module: "It uses something that this runtime does not have.",
    clock: "A call took a long time, but its timer did not start. Check again.",
    bits: "The judge may get another result: a type such as a size or a long has 64 bits there, and only 32 here.",
    exceptions: "It throws an exception that it might catch, and the runtime in this page cannot catch one.",
    dialect: "The compiler in this page refuses something that the judge’s may accept.",
    memory: "It needs more memory than the runtime in this page has.",
    arrays: "One call made over 1 GB of arrays, so it was stopped. The judge may cope, if few are in use at a time.",
    speed: "A call ran out of time, but longs and strings are far slower in this page than on the judge.",
    fault: "minops itself failed as it compiled or ran the program, which says nothing about your code.",
  },
  {
    time: "시간이 모자라서 테스트를 다 돌리지 못했어요. 남은 테스트에서 틀릴 수도 있어요.",
    stack: "재귀가 너무 깊어서 여기서는 끝까지 실행하지 못했어요. 채점 서버에서는 될 수도 있어요.",
    depth: "재귀가 깊어서 채점 서버의 스택이 버틸지 알 수 없어요. 반복문으로 바꾸면 이런 걱정이 없어요.",
    browser: "이 브라우저에는 WasmGC가 없어서 이 언어의 컴파일러를 실행할 수 없어요.",
    policy: "이 언어를 실행하려면 'unsafe-eval'이 필요한데, 이 사이트의 Content-Security-Policy가 막고 있어요.",
    module: "여기서는 지원하지 않는 기능을 쓰고 있어요.",
    clock: "실행이 오래 걸렸는데 시간을 재지 못했어요. 다시 검사해 주세요.",
    bits: "채점 서버와 결과가 다를 수 있어요. 일부 정수 타입(size_t, long 등)이 거기서는 64비트인데 여기서는 32비트거든요.",
    exceptions: "예외가 났는데 여기서는 catch를 실행할 수 없어요.",
    dialect: "여기서는 컴파일되지 않는 문법이에요. 채점 서버에서는 될 수도 있어요.",
    memory: "여기서 실행하기에는 메모리가 모자라요.",
    arrays:
      "한 번 호출하는 동안 배열을 1 GB 넘게 만들어서 멈췄어요. 쓰고 버리는 배열이라면 채점 서버에서는 될 수도 있어요.",
    speed: "시간 안에 끝나지 않았지만, long과 문자열은 여기서 채점 서버보다 훨씬 느려서 판정할 수 없어요.",
    fault: "컴파일하거나 실행하다가 minops에서 오류가 났어요. 코드가 틀렸다는 뜻은 아니에요.",
  },
);
