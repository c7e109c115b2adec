import { bilingual, type Costs, counted, type Digits, grouped, josa } from "#kit";

export const text = bilingual(
  {
    strategies: "Searches",
    search: "Search",
    groups: { right: "Right", wrong: "Wrong", slow: "Too slow", costs: "With costs" },
    versus: "A second search beside it",
    alone: "Compare",
    unknownVersus: "There is no such search to compare with.",
    rest: "More about this search",
    stepOf: (step: number, last: number) => `step ${grouped(step)} of ${grouped(last)}`,
    sampled: (every: number) => `one step in ${grouped(every)}`,
    costList: (costs: Costs) => `costs ${costs.join(", ")} for +n, ×2, ×3`,
    more: "More +",
    fewer: "Fewer −",
    small: "Use a small input",
    costs: "Costs",
    badCosts: (cause: string) => `Costs: ${cause}`,
    lowered: (name: string, most: Digits, costs: Costs) =>
      `${name} takes no cost above ${grouped(most)}, so this runs with costs ${costs.join(", ")}.`,
    unknown: "There is no such search, so this is BFS.",
    badStep: (last: number) => `There is no such step: this run has steps 0 to ${grouped(last)}.`,
    badSteps: (last: number) => `steps must be a range such as 4-12. This run has steps 0 to ${grouped(last)}.`,
    tooLarge:
      "A search keeps a table as large as y, so it takes x and y up to 1,000,000. The Solve view still answers.",
    incomplete: "The search starts once x, y and n are all valid.",
    fails: "Show me where it fails",
    wastes: "Show me where it wastes work",
    running: "Running the search…",
    verdicts: {
      right: "right",
      wrong: "wrong",
      budget: "would time out",
      cheapest: "lowest cost",
      costlier: "not the lowest",
    },
    refused: "needs other costs",
    returns: (answer: Digits) => `Returns ${grouped(answer)}`,
    pathCosts: (cost: Digits) => `Its path costs ${grouped(cost)}`,
    ignoresCosts: (name: string, cost: Digits, lowest: Digits) =>
      `${name} never looks at the costs. The moves that it chose add up to ${grouped(cost)}, ` +
      `and those of the cheapest path to ${grouped(lowest)}.`,
    byCost: "Every search is judged by the cost of its path.",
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
    foundBy: (name: string) => `What ${name} found`,
    shortest: "The right answer",
    noPath: "It returned -1, with no path.",
    compare: "Compare all searches",
    columns: { search: "Search", answer: "Answer", pushes: "Pushes", work: "Work", peak: "Peak queue" },
    cost: "Cost",
    complexity: "Complexity",
    allRows: (count: number) => `Show all ${count}`,
    markdown: "Copy as a Markdown table",
    whyTitle: "Why minops needs no search",
    why:
      "Two additions after ×2 do what one addition before it does, and likewise three after ×3. " +
      "So once the order of the multiplications is chosen, the additions follow from it. " +
      "A small table finds the best order, even for y = 10¹⁸.",
    code: "Code to take away",
    approaches: { bfs: "BFS", reverse: "Reverse BFS", dp: "DP" },
  },
  {
    strategies: "탐색 방법",
    search: "탐색 방법",
    groups: { right: "맞는 풀이", wrong: "틀린 풀이", slow: "느린 풀이", costs: "비용이 다를 때" },
    versus: "나란히 볼 탐색",
    alone: "나란히 비교",
    unknownVersus: "비교할 탐색 방법의 이름이 잘못됐어요.",
    rest: "이 탐색 더 알아보기",
    stepOf: (step, last) => `${grouped(step)} / ${grouped(last)}단계`,
    sampled: (every) => `${grouped(every)}단계마다 한 장면`,
    costList: (costs) => `+n, ×2, ×3의 비용 ${costs.join(", ")}`,
    more: "더 보기 +",
    fewer: "접기 −",
    small: "작은 입력으로 보기",
    costs: "비용",
    badCosts: (cause) => `비용: ${cause}`,
    lowered: (name, most, costs) =>
      `${name}에는 ${grouped(most)} 이하의 비용만 쓸 수 있어서, 비용을 낮춰서(${costs.join(", ")}) 실행했어요.`,
    unknown: "없는 탐색 방법이라서 BFS를 열었어요.",
    badStep: (last) => `없는 단계예요. 이 탐색은 0단계부터 ${grouped(last)}단계까지예요.`,
    badSteps: (last) => `steps에는 4-12처럼 범위를 써 주세요. 이 탐색은 0단계부터 ${grouped(last)}단계까지예요.`,
    tooLarge:
      "x와 y는 1,000,000까지만 탐색할 수 있어요. y칸짜리 배열이 필요하거든요. 답만 보려면 ‘정답 보기’로 가세요.",
    incomplete: "x, y, n을 모두 올바르게 입력하면 탐색을 시작해요.",
    fails: "실패하는 입력 보기",
    wastes: "낭비가 큰 입력 보기",
    running: "탐색 중…",
    verdicts: {
      right: "정답",
      wrong: "오답",
      budget: "시간 초과(예상)",
      cheapest: "최소 비용",
      costlier: "최소 비용 아님",
    },
    refused: "이 비용으로는 불가",
    returns: (answer) => `결과 ${grouped(answer)}`,
    pathCosts: (cost) => `찾은 경로의 비용 ${grouped(cost)}`,
    ignoresCosts: (name, cost, lowest) =>
      `${name} 쪽은 비용을 보지 않고 길을 골라요. 그래서 비용의 합이 ${grouped(cost)}인데, 가장 싼 경로는 ${josa(lowest, "이에요")}.`,
    byCost: "찾은 경로의 비용으로 비교해요.",
    rightIs: (ops) => `정답은 ${grouped(ops)}`,
    totals: (pushes, work) => `넣은 횟수 ${grouped(pushes)} · 작업량 ${grouped(work)}`,
    model:
      "작업량은 넣고, 꺼내고, 칸을 채우고, 옮기고, 비교한 횟수를 모두 더한 값이에요. " +
      "2,000만을 넘으면 시간 초과로 보는데, 이 기준과 shift()의 비용은 추정치라서 실제 채점과 다를 수 있어요. " +
      "복잡도의 d는 최소 연산 횟수예요.",
    stage: "탐색을 한 단계씩 보기",
    keys: "단축키: ← → 한 단계씩, Space 재생. 그림을 누른 뒤에는 ↑ ↓ 깊이 단위, PageUp·PageDown 한 단계씩, Home·End 처음과 끝",
    listing: "의사 코드",
    graph: "지금까지 넣은 수",
    found: "이 탐색이 찾은 경로",
    foundBy: (name) => `${name} 결과`,
    shortest: "정답",
    noPath: "경로를 찾지 못하고 -1을 반환했어요.",
    compare: "모든 탐색 비교하기",
    columns: { search: "탐색", answer: "결과", pushes: "넣은 횟수", work: "작업량", peak: "큐 최대 크기" },
    cost: "비용",
    complexity: "시간 복잡도",
    allRows: (count) => `${count}가지 모두 보기`,
    markdown: "마크다운 표로 복사하기",
    whyTitle: "탐색 없이도 풀 수 있는 이유",
    why:
      "×2를 하고 n을 두 번 더할 바에는, n을 한 번 더하고 ×2를 하는 게 나아요. ×3 뒤에 세 번 더할 때도 마찬가지예요. " +
      "그래서 곱하는 순서만 정하면 몇 번 더할지는 저절로 정해져요. y가 10¹⁸이어도 작은 배열 하나면 충분해요.",
    code: "풀이 코드 보기",
    approaches: { bfs: "BFS", reverse: "역방향 BFS", dp: "DP" },
  },
);

export type Text = (typeof text)["en"];
