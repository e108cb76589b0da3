catalogue-source = 출처: { $source }
catalogue-answer = `cubewright { $command }`의 답: { $answer }
same-second-puzzle = 둘째 퍼즐
same-other-match = { $title }({ $verdict })
same-other-matches = 다음 퍼즐에도 해당합니다: { $others }.
same-puzzle-size = { n-colours }로 된 { n-cubes }
same-identical = 이 큐브들은 { $other }의 큐브들과 같은 퍼즐입니다. 색 이름을 바꾸고 큐브의 순서와 방향을 바꾸면 똑같아집니다.
same-equivalent =
    마주 보는 쌍이 { $other }의 것과 같으므로, 탑 퍼즐로는 같은 퍼즐입니다.
    그러나 일부가 거울상이어서 어떻게 돌려도 모든 큐브가 같아지지는 않습니다.
same-sizes-differ = 서로 다른 퍼즐입니다. 하나는 { $first }이고, 다른 하나는 { $second }입니다.
same-different = 서로 다른 퍼즐입니다. 색 이름을 어떻게 바꿔도 큐브의 마주 보는 쌍이 같아지지 않습니다.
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
tower-stopped = 중단됨: 아직 탑을 찾지 못했고, 없다고 밝히지도 못했습니다.
heading-front-back = 앞–뒤
heading-right-left = 오른쪽–왼쪽
heading-top-bottom = 위–아래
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
lesson-cases-tight = 또한 색마다 끝이 정확히 둘 필요합니다. 남은 큐브로 그것을 채울 수 없으면 그 갈래는 “모자람”으로 끝납니다. 예를 들어 { $picks } 다음에는 남은 큐브로 { $label }의 끝을 둘까지 채울 수 없습니다.
lesson-no-selection = 따라서 선택이 하나도 없고, 탑도 없습니다.
lesson-one-selection = 따라서 선택은 하나뿐인데, 탑에는 둘이 필요합니다:
lesson-selections-found = 따라서 선택은 { $selections }개입니다:
lesson-shared-edge = { $selections }: 큐브 { $number }번의 { $edge } 간선을 공유합니다.
layer-dice =
    { $is_only_kind ->
        [yes] { n-dice }
       *[no] { $kind }번 { n-dice }
    }: { $held }
layers-too-large = 층별 안내는 생략합니다. 너비와 깊이가 { $widest } 이하, 높이가 { $highest } 이하이고 감싸는 상자가 { GROUPED($limit) }칸 이하인 입체에만 제공합니다.
heading-kind = 주사위
heading-needed = 개수
listing-tower-heading = 탑 { $number }:
listing-filling-heading = --- 채우기 { $number } ---
box-unsolvable = 상자를 채울 수 없습니다.
box-stopped = 중단됨: 아직 채우는 법을 찾지 못했고, 없다고 밝히지도 못했습니다.
box-solvable = 상자를 채울 수 있습니다.
box-answer =
    { $count ->
       *[arrangements] 상자를 채우는 방법은 { GROUPED($solutions) }가지입니다. 상자 전체를 돌린 것은 따로 세지 않습니다.
        [placements] 큐브와 그 방향을 모두 구별하면 상자를 채우는 방법은 { GROUPED($solutions) }가지입니다.
        [sets] 상자를 채울 수 있는 큐브의 조합은 { GROUPED($solutions) }가지입니다.
    }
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
    글자는 보이는 주사위이고, 숫자는 나중에 가려지는 그 번호의 주사위입니다.
block-layer-heading = { $number }층:
block-layers-heading = { $first }층부터 { $last }층까지 각각:
reason-none = 탐색으로 탑이 없음을 확인했습니다. 색을 세는 것만으로는 그 이유가 드러나지 않습니다.
repaint-answer = { n-faces }를 다시 칠하면 모든 큐브가 같아집니다.
repaint-stopped = 중단됨: 다시 칠할 면의 최소 개수는 { $lower } 이상 { $upper } 이하입니다.
repaint-target = 모든 큐브의 완성된 모습: { $faces }.
repaint-change = { $face } { $from } → { $to }
repaint-no-change = 없음
heading-repaint = 다시 칠할 면
tower-unsolvable = 이 큐브들은 쌓을 수 없습니다.
tower-solvable = 이 큐브들은 쌓을 수 있습니다.
tower-answer =
    { $count ->
       *[graph] 이 큐브들의 해는 정확히 { GROUPED($solutions) }개입니다.
        [views] 이 큐브들로 쌓을 수 있는 탑은, 다르게 보이는 것만 세어 { GROUPED($solutions) }가지입니다.
        [sides] 이 큐브들로 쌓을 수 있는 탑의 옆면 무늬는 { GROUPED($solutions) }가지입니다.
        [placements] 이 큐브들을 탑이 되게 돌려 놓는 방법은 { GROUPED($solutions) }가지입니다.
    }
tower-how = 큐브 1번을 바닥에 놓고 나머지를 차례로 그 위에 쌓으세요. 각 큐브는 그 행에 적힌 대로 잡으세요.
tower-solution-meaning = 앞뒤와 좌우에 놓인 마주 보는 쌍이 같은 두 탑은, 앞뒤와 좌우가 서로 바뀐 것까지 같은 해로 셉니다.
tower-contest-count =
    대회 문제는 다르게 보이는 탑을 세므로 그 답은 { $views }입니다.{ $is_more ->
        [yes] {" "}모든 큐브를 뒤집을 때처럼, 해 하나에서 그런 탑이 여럿 나올 수 있습니다.
       *[no] {""}
    }
tower-makers-count = 퍼즐 제작자가 세는 방식으로는 { n-solutions }입니다.
count-stopped = 중단됨: 적어도 { $count }.
obstacle-none = 이 큐브들은 쌓을 수 있으므로 장애물은 없습니다.
obstacle-undecided = 중단됨: 큐브를 쌓을 수 있는지 아직 모릅니다.
obstacle-answer = 큐브 { $numbers }번만으로도 쌓을 수 없지만, { GROUPED($fewer) }개라면 어느 것이든 쌓을 수 있습니다. 따라서 가장 작은 장애물은 큐브 { $size }개입니다.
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
lesson-cases = 큐브를 차례로 보며 각 간선을 시도합니다. 한 색의 끝이 셋이 되면 그 갈래는 “너무 많음”으로 끝납니다.
lesson-case = 큐브 { $number } { $edge }
lesson-case-too-much = { $case }: { $label } 너무 많음
lesson-case-too-little = { $case }: { $label } 모자람
lesson-all-share-edges = 따라서 어느 둘이든 간선을 공유하므로 탑은 없습니다.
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
face-order-note = 각 큐브의 면은 { $order } 순서로 읽었습니다.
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
repair-published = 다시 칠할 필요가 없습니다. 모르는 면을 아래의 색으로 채우면 시판된 { $title } 퍼즐이 됩니다.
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
lesson-disjoint-meaning = 간선을 공유하지 않는 두 선택이 해 하나이며, 그 탑을 어떻게 돌리든 같은 해입니다.
same-goals = { $title }의 목표와, `cubewright catalogue { $name }`의 큐브에 대한 답:
repair-could-be-heading =
    { $unknowns ->
        [1] 탑을 쌓을 수 있는 모든 경우:
       *[other] 다른 모르는 면을 알맞게 고르면 탑을 쌓을 수 있는 모든 경우:
    }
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
repair-fit-alike = { $title }: { $first }의 경우와 같습니다
lesson-sides = 옆면에 나올 수 있는 무늬는 { GROUPED($towers) }가지입니다.
lesson-dead-ends = 손으로 모든 경우를 시도할 때 만나는 막다른 길은 { $dead_ends }개입니다.
