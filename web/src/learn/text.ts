import { bilingual, counted, type Digits, grouped } from "#kit";

export const text = bilingual(
  {
    strategies: "Searches",
    search: "Search",
    versus: "A second search beside it",
    alone: "Compare with…",
    unknownVersus: "There is no such search to compare with.",
    rest: "More about this search",
    stepOf: (step: number, last: number) => `step ${grouped(step)} of ${grouped(last)}`,
    sampled: (every: number) => `one step in ${grouped(every)}`,
    costList: (costs: string) => `costs ${costs}`,
    more: "More +",
    fewer: "Fewer −",
    small: "Use a small input",
    costs: "Costs",
    badCosts: (cause: string) => `Costs: ${cause}`,
    unknown: "There is no such search, so this is BFS.",
    badStep: (last: number) => `There is no such step: this run has steps 0 to ${grouped(last)}.`,
    tooLarge:
      "A search keeps a table as large as y, so it takes x and y up to 1,000,000. The Solve view still answers.",
    incomplete: "The search starts once x, y and n are all valid.",
    fails: "Show me where it fails",
    running: "Running the search…",
    verdicts: { right: "right", wrong: "wrong", budget: "would time out", cheapest: "lowest cost" },
    refused: "needs other costs",
    returns: (answer: Digits) => `Returns ${grouped(answer)}`,
    rightIs: (ops: Digits) => `the answer is ${grouped(ops)}`,
    totals: (pushes: number, work: number) => `${counted(pushes, "push", "pushes")} · work ${grouped(work)}`,
    model:
      "Work counts pushes, takes, table cells, elements moved and comparisons. " +
      "The budget of 20 million and the cost of shift() are a model: " +
      "real engines differ, and this is not the judge’s clock. " +
      "In a complexity, d is the number of operations in the answer.",
    stage: "Step through the search",
    keys:
      "Keys: ← → step and Space plays. With the stage in focus, ↑ ↓ jump by level, " +
      "PageUp and PageDown step, and Home and End jump.",
    listing: "Pseudocode",
    graph: "Values pushed so far",
    found: "What this search found",
    shortest: "The right answer",
    noPath: "It returned -1, with no path.",
    compare: "Compare all searches on this input",
    columns: { search: "Search", answer: "Answer", pushes: "Pushes", work: "Work", peak: "Peak queue" },
    complexity: "Complexity",
    allRows: (count: number) => `Show all ${count}`,
    markdown: "Copy as a Markdown table",
    whyTitle: "Why the exact solver needs no search",
    why:
      "Two additions after ×2 do what one addition before it does, and likewise three after ×3. " +
      "So in a shortest path the additions are just digits, " +
      "and only the order of the multiplications is left to choose: a small table, even for y = 10¹⁸.",
    code: "Code to take away",
    approaches: { bfs: "BFS", reverse: "Reverse BFS", dp: "DP" },
  },
  {
    strategies: "탐색 방법",
    search: "탐색 방법",
    versus: "나란히 볼 탐색",
    alone: "나란히 비교…",
    unknownVersus: "비교하려는 탐색 방법이 없어요.",
    rest: "이 탐색 더 알아보기",
    stepOf: (step, last) => `${grouped(step)} / ${grouped(last)}단계`,
    sampled: (every) => `${grouped(every)}단계마다 한 장면`,
    costList: (costs) => `비용 ${costs}`,
    more: "더 보기 +",
    fewer: "접기 −",
    small: "작은 입력으로 보기",
    costs: "연산별 비용",
    badCosts: (cause) => `비용: ${cause}`,
    unknown: "그런 탐색 방법은 없어서 BFS를 보여 드려요.",
    badStep: (last) => `그런 단계는 없어요. 이 탐색은 0단계부터 ${grouped(last)}단계까지예요.`,
    tooLarge: "탐색은 y만큼 큰 배열을 쓰기 때문에 x와 y를 1,000,000까지만 받아요. 답은 정답 보기에서 볼 수 있어요.",
    incomplete: "x, y, n을 모두 바르게 입력하면 탐색을 시작해요.",
    fails: "문제가 되는 입력 보기",
    running: "탐색하는 중이에요…",
    verdicts: { right: "정답", wrong: "오답", budget: "시간 초과(예상)", cheapest: "최소 비용" },
    refused: "비용이 맞지 않음",
    returns: (answer) => `결과 ${grouped(answer)}`,
    rightIs: (ops) => `정답은 ${grouped(ops)}`,
    totals: (pushes, work) => `넣은 횟수 ${grouped(pushes)} · 작업량 ${grouped(work)}`,
    model:
      "작업량은 넣기, 꺼내기, 배열의 칸, 옮긴 원소, 비교를 센 값이에요. " +
      "작업 한도 2,000만과 shift()의 비용은 추정치라서 실제 엔진이나 채점 시간과는 달라요. 복잡도의 d는 답의 연산 횟수예요.",
    stage: "탐색을 한 단계씩 보기",
    keys: "단축키: ← → 한 단계씩, Space 재생. 그림을 누른 뒤에는 ↑ ↓ 깊이 단위, PageUp·PageDown 한 단계씩, Home·End 처음과 끝",
    listing: "의사 코드",
    graph: "지금까지 넣은 수",
    found: "이 탐색이 찾은 경로",
    shortest: "정답",
    noPath: "경로를 찾지 못하고 -1을 반환했어요.",
    compare: "이 입력으로 모든 탐색 비교하기",
    columns: { search: "탐색", answer: "결과", pushes: "넣은 횟수", work: "작업량", peak: "큐 크기" },
    complexity: "시간 복잡도",
    allRows: (count) => `${count}가지 모두 보기`,
    markdown: "마크다운 표로 복사하기",
    whyTitle: "minops는 왜 탐색하지 않을까요?",
    why:
      "×2 뒤에 두 번 더하는 것은 그 앞에서 한 번 더하는 것과 같아요. ×3 뒤의 세 번도 마찬가지고요. " +
      "그래서 최단 경로의 덧셈은 자릿수처럼 저절로 정해지고, 곱셈의 순서만 고르면 돼요. y가 10¹⁸이어도 작은 배열 하나면 충분해요.",
    code: "가져다 쓸 풀이 코드",
    approaches: { bfs: "BFS", reverse: "역방향 BFS", dp: "DP" },
  },
);

export type Text = (typeof text)["en"];
