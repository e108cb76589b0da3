catalogue-source = 출처: { $source }
catalogue-answer = `cubewright { $command }`의 답: { $answer }
same-second-puzzle = 둘째 퍼즐
same-other-match = { $title }({ $verdict })
same-other-matches = 다음 퍼즐에도 해당합니다: { $others }.
same-puzzle-size = { n-colours }로 된 { n-cubes }
same-identical = 색 이름을 바꾸고 큐브의 순서와 방향을 바꾸면 { $other }이(가) 됩니다.
same-equivalent =
    색 이름과 큐브의 순서를 바꾸면 마주 보는 쌍이 { $other }과(와) 같아지므로,
    탑 퍼즐로는 같은 퍼즐입니다. 그러나 어떻게 돌려도 모든 큐브가 같아지지는 않습니다. 일부는 거울상입니다.
same-sizes-differ = 하나는 { $first }이고, 다른 하나는 { $second }입니다.
same-different = 색 이름을 어떻게 바꿔도 큐브의 마주 보는 쌍이 같아지지 않습니다.
heading-colour = 색
heading-becomes = 바뀐 뒤
heading-cube = 큐브
heading-when-held = 이렇게 잡았을 때
left-out-selections = 선택 전체의 목록. 너무 길거나 손으로 찾기에 너무 어렵습니다.
left-out-conclusion = 탑이 있는지 여부. 탐색이 중단되었습니다.
left-out-smallest-stopped = 더 적은 큐브만으로 장애물이 되는지 여부. 탐색이 중단되었습니다.
left-out-smallest = 가장 작은 장애물. 큐브가 { $limit }개 이하일 때만 찾습니다.
left-out-proof = 탑이 없다는 증명. 컴퓨터만 따라갈 수 있습니다.
left-out-cases = 선택의 목록에 빠진 것이 없음을 보이는 경우들. 너무 많습니다.
lesson-solvable = 이 큐브들은 쌓을 수 있습니다.
lesson-unsolvable = 이 큐브들은 쌓을 수 없습니다.
tower-stopped = 중단됨: 아직 탑을 찾지 못했고, 없다고 밝히지도 못했습니다.
heading-front-back = 앞–뒤 (FB)
heading-right-left = 오른쪽–왼쪽 (RL)
heading-top-bottom = 위–아래 (UD)
lesson-pairs-heading = 1. 각 큐브의 세 쌍
lesson-pairs = 큐브를 어떻게 돌려도 마주 보는 면은 계속 마주 보므로, 이 쌍들만 보면 됩니다.
lesson-graph-heading = 2. 그래프
lesson-graph = 색마다 점을 하나 그리고, 쌍마다 간선을 그려 큐브 번호를 적습니다. 같은 색끼리의 쌍은 고리가 됩니다.
lesson-selections-heading = 3. 선택
lesson-selections = 선택은 큐브마다 간선을 하나씩 고른 것으로, 한 색에 닿는 끝은 둘 이하입니다. 탑의 앞뒤가 선택 하나를 보이고, 좌우는 그것과 간선을 공유하지 않는 다른 선택을 보입니다.
left-out-heading = 생략한 것
heading-edge-ends = 간선의 양 끝
heading-edge-numbers = 큐브 번호
heading-selection = 선택
lesson-selection-total = 모두 { $selections }개입니다:
lesson-disjoint-heading = 4. 간선을 공유하지 않는 두 선택
lesson-disjoint = S{ $number }의 짝(공유하는 간선이 없는 선택): { $others }.
lesson-disjoint-rest = 그 밖의 두 선택은 모두 간선을 공유합니다.
lesson-tower-heading = 5. 두 선택에서 탑으로
lesson-strands = 선택의 순환이나 경로를 각각 한 방향으로 따라갑니다. 그러면 한 색에서 나가는 화살표도 들어오는 화살표도 하나 이하이므로, 어느 옆면에도 그 색이 반복되지 않습니다. 화살표 위의 수는 큐브 번호입니다.
lesson-strands-of-one = S{ $number }, { $from }에서 { $to }으로: { $strands }.
lesson-no-tower-heading = 4. 탑이 없는 이유
lesson-obstacle-smallest = 이보다 적은 큐브로는 보일 수 없습니다.
lesson-ruled-out-by-search = 탐색으로 모든 탑의 가능성을 배제했습니다.
lesson-cases-tight = 색의 수가 큐브 수와 같으면 끝이 정확히 둘 필요하므로, 남은 큐브로 채울 수 없는 색은 모자란 것입니다.
lesson-no-selection = 따라서 선택이 하나도 없고, 탑도 없습니다.
lesson-one-selection = 따라서 선택은 하나뿐인데, 탑에는 둘이 필요합니다:
lesson-selections-found = 따라서 선택은 { $selections }개입니다:
lesson-shared-edge = { $selections }: 큐브 { $number }의 간선 { $edge }을(를) 공유합니다.
layer-dice = 종류 { $kind }의 { n-dice }: { $held }
layers-too-large = 층별 안내는 생략합니다. 너비와 깊이가 { $widest } 이하, 높이가 { $highest } 이하이고 감싸는 상자가 { GROUPED($limit) }칸 이하인 입체에만 제공합니다.
heading-kind = 종류
heading-needed = 개수
listing-tower-heading = 탑 { $number }:
listing-filling-heading = --- 채우기 { $number } ---
box-unsolvable = 상자를 채울 수 없습니다.
box-stopped = 중단됨: 아직 채우는 법을 찾지 못했고, 없다고 밝히지도 못했습니다.
box-solvable = 상자를 채울 수 있습니다.
box-rules = 상자는 너비 { $width }, 깊이 { $depth }, 높이 { $height }입니다. 규칙: { $rules }.
layer-name-only = 하나뿐인 층
layer-name-bottom = 1층(맨 아래)
layer-name-top = { $number }층(맨 위)
layer-name = { $number }층
box-many-left-over = 나머지 큐브 { $cubes }개는 남습니다.
heading-cells = 칸
heading-showing = 보이는 면
heading-numbers-seen = 보이는 수
heading-sum = 합
block-parts-heading = 주사위:
block-layers-legend =
    층은 아래부터 위로 나열합니다. 각 층은 위에서 본 모습이며, 마지막 행이 내 쪽입니다.
    자유 주사위는 결국 가려지며, 종류 번호로 표시합니다.
block-layer-heading = { $number }층:
block-layers-heading = { $first }층부터 { $last }층까지 각각:
reason-none = 색을 세는 것만으로 보일 수 있는 짧은 이유는 없습니다.
repaint-answer = { n-faces }를 다시 칠하면 모든 큐브가 같아집니다.
repaint-stopped = 중단됨: 다시 칠할 면의 최소 개수는 { $lower } 이상 { $upper } 이하입니다.
repaint-target = 모든 큐브의 완성된 모습: { $faces }.
repaint-change = { $face } { $from } → { $to }
repaint-no-change = 없음
heading-repaint = 다시 칠할 면
tower-none-counted = 해 0개: 큐브를 쌓을 수 없습니다.
tower-unsolvable = 해 없음: 큐브를 쌓을 수 없습니다.
tower-solvable = 해 있음: 큐브를 쌓을 수 있습니다.
count-stopped = 중단됨: 적어도 { $count }.
obstacle-none = 0: 큐브를 쌓을 수 있으므로 장애물은 없습니다.
obstacle-undecided = 중단됨: 큐브를 쌓을 수 있는지 아직 모릅니다.
obstacle-answer = 가장 작은 장애물은 큐브 { $size }개입니다: 큐브 { $numbers }번은 쌓을 수 없지만, { GROUPED($fewer) }개라면 어느 것이든 쌓을 수 있습니다.
obstacle-stopped = 중단됨: 가장 작은 장애물은 큐브 { $lower }개 이상 { $upper }개 이하입니다. 큐브 { $numbers }번은 쌓을 수 없습니다.
heading-pair-ends = 위 / 아래
heading-pair-front = 앞 / 뒤
heading-pair-sides = 왼쪽 / 오른쪽
solution-mismatch = 이 문제의 풀이가 아닙니다
cell-front = 앞
cell-back = 뒤
cell-left = 왼쪽
cell-right = 오른쪽
cell-middle = 가운데
cell-row = 앞에서 { $number }번째 행
cell-place = 왼쪽에서 { $number }번째
same-no-match = 카탈로그의 어느 퍼즐도 아닙니다.
lesson-obstacle = 큐브 { $numbers }만 봅니다. 모든 큐브로 쌓은 탑에는 이 큐브들의 탑이 들어 있어야 합니다.
lesson-no-tower = 따라서 탑은 없습니다.
lesson-cases = 큐브를 차례로 보며 각 간선을 시도합니다. 끝이 셋이 된 색은 너무 많은 것입니다.
lesson-case = 큐브 { $number } { $edge }
lesson-case-too-much = { $case }: { $label } 너무 많음
lesson-case-too-little = { $case }: { $label } 모자람
lesson-all-share-edges = 따라서 어느 둘이든 간선을 공유하므로 탑은 없습니다.
count-answer = { $count }.
box-left-over = 남는 큐브 { $cubes }개: { $numbers }.
solid-shape = { n-dice }로 된 모양
block-answer =
    { $table ->
       *[yes] 바닥에 놓인
        [no] 공중에 뜬
    } { $solid }에서 보이는 수의 합의 { $max ->
        [yes] 최댓값
       *[no] 최솟값
    }은 { $sum }입니다.
block-groups-instructions = 각 주사위를 그 행의 수들이 보이도록 놓으세요.
face-order-note = 면 순서 { $order }: 마주 보는 위치는 { $a }번과 { $b }번, { $c }번과 { $d }번, { $e }번과 { $f }번입니다.
part-count-stopped = { $of }개 부분 중 { $number }번은 중단되었고, { $count } 기준으로 적어도 { $solutions }개가 있습니다. 전체 답은 모든 부분을 합쳐야 나옵니다
part-solvable = { $of }개 부분 중 { $number }번에는 탑이 있습니다. 전체 답은 모든 부분을 합쳐야 나옵니다
part-unsolvable = { $of }개 부분 중 { $number }번에는 탑이 없습니다. 전체 답은 모든 부분을 합쳐야 나옵니다
part-stopped = { $of }개 부분 중 { $number }번은 탑을 찾기 전에 중단되었습니다. 전체 답은 모든 부분을 합쳐야 나옵니다
dataset-refused = 오류: { $cause }
dataset-unread = 중단됨: 입력을 읽는 중이어서 답의 범위가 없습니다
dataset-unasked = 중단됨: 이 데이터셋은 시작하지 않아 답의 범위가 없습니다
same-stopped = 중단됨: 두 퍼즐이 같은지 아직 모릅니다
repair-goal-tower = 큐브를 쌓을 수 있습니다
repair-goal-count = 큐브들에는 정확히 { n-solutions }가 있습니다
repair-published = 다시 칠할 필요가 없습니다. 모르는 면을 아래의 색으로 채우면 시판된 퍼즐 { $title }이(가) 됩니다.
repair-none =
    다시 칠할 필요가 없습니다. { $has_unknown ->
        [yes] 모르는 면을 아래의 색으로 채우면 { $goal }.
       *[no] { $goal }.
    }
repair-answer = { n-faces }를 다시 칠하면 { $goal }. 더 적게는 안 됩니다.
repair-stopped = 중단됨: 다시 칠할 면은 최소 { $lower }개 이상 { $faces }개 이하입니다. { n-faces }를 다시 칠하면 { $goal }.
repair-stopped-early = 중단됨: 다시 칠할 면은 최소 { $lower }개 이상이며, 아직 고치는 방법을 찾지 못했습니다.
heading-face-as-typed = 입력한 면
heading-is = 지금
heading-opposite = 맞은편
repair-cubes-heading = 고친 뒤의 큐브:
repair-tower-heading = 그 큐브들의 탑:
repair-any-colour = 아무 색
repair-face-could-be = 큐브 { $number }의 { $face }: { $labels }
tower-two-counts = { $asked }. 큐브마다 같은 면의 쌍이 보이는 탑을 하나로 치는 퍼즐 제작자에게는 { $graph }입니다.
lesson-solutions = 이 큐브들에는 그래프 기준으로 { n-solutions }가 있습니다.
lesson-disjoint-meaning = 간선을 공유하지 않는 두 선택이 해 하나이며, 그 탑을 어떻게 돌리든 같은 해입니다.
same-goals = { $title }의 목표와, `cubewright catalogue { $name }`의 큐브에 대한 답:
repair-could-be-heading = 다른 모르는 면이 맞춰 준다면 각각에 가능한 것:
repair-cube-could-be = 큐브 { $number }: 다음 중 한 줄의 두 쌍이 모두 마주 보는 면인 아무 큐브
same-unknown-filled = 모르는 면에는 알맞은 색을 넣었습니다.
same-other-fits = 다음일 수도 있습니다: { $others }. 어디가 다른지는 `cubewright repair --show`가 알려 줍니다.
repair-as-published = 다시 칠할 필요가 없습니다. 모르는 면은 아래에 { $title }에 맞춰 채웠습니다.
repair-fits =
    { $is_short ->
        [yes] 큐브가 하나 더 있으면 이
       *[no] 이
    } 큐브들은 시판된 퍼즐 { $puzzles }개에 { $is_mirrored ->
        [yes] 마주 보는 쌍이 맞습니다
       *[no] 맞습니다
    }: { $titles }.
repair-fits-heading = 모르는 면이 있는 큐브는 이렇게 됩니다:
repair-fit-cube = { $title }, 큐브 { $number }: { $line }
repair-fit-alike = { $title }: { $first }과(와) 같습니다
lesson-sides = 옆면이 서로 다르게 보이는 탑은 { GROUPED($towers) }개입니다.
lesson-dead-ends = 모두 시도할 때 만나는 막다른 길: { $dead_ends }.
