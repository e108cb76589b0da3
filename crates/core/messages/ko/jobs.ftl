box-size-out-of-range = 상자의 칸은 1개부터 { $limit }개까지인데, { $width }×{ $depth }×{ $height } 상자는 그 범위를 벗어납니다
box-too-many-cubes = 큐브가 { $cubes }개로, 한도인 { $limit }개를 넘습니다
box-too-few-cubes = 상자에는 { n-cells }가 있지만 입력에는 { n-cubes }뿐입니다
box-no-rule = 옆면, 위아래, 맞닿는 면에 대한 규칙도 목표도 없습니다
box-label-not-a-number = 합을 구하려면 모든 면에 15자리 이하의 정수가 있어야 하는데, 이런 면이 있습니다: { $label }
box-rule-against-target = `{ $rule }` 규칙은 { $face } 전체가 { $label }인 목표와 모순됩니다
choices-rule = any, distinct, uniform 또는 sum=24 같은 합
choices-touching = any, match 또는 differ
choices-filling-count = arrangements, placements 또는 sets
solid-out-of-range = 변의 길이는 1부터 { GROUPED($limit) }까지, 주사위의 수는 -{ GROUPED($limit) }부터 { GROUPED($limit) }까지여야 합니다
solid-too-many-kinds = 주사위 종류가 한도인 { GROUPED($limit) }가지를 넘습니다
shape-empty = 모양이 비어 있습니다: 주사위가 하나도 없습니다
shape-too-large = 모양을 감싸는 상자가 한도인 { GROUPED($limit) }(2^30)칸을 넘습니다
choices-pattern = U D F B L R 중 몇 글자
shape-stray-cell = 칸 하나가 모양의 크기를 벗어납니다
choices-face = U D F B L R 중 한 글자
face-order-unreadable = { $text }: 면 순서가 아닙니다. U D F B L R을 한 번씩 쓰거나 `pairs`라고 쓰세요
choices-turns = `x y' z2` 같은 회전
list = { $items }, { $last }
name-unknown = 필요한 것: { $choices }. 받은 것: { $text }
part-unreadable = K/N 꼴이어야 합니다. K는 1부터 N까지, N은 { GROUPED($limit) } 이하입니다
choices-tower-count = views, sides, placements 또는 graph
choices-reason = counting 또는 cases
choices-difficulty = easy, medium 또는 hard
tower-wrong-height = 탑은 큐브 { $rotations }개를 돌리는데, 큐브는 { $cubes }개입니다
tower-mirrored-cube = 큐브 { $number }번은 거울상입니다
tower-repeats-colour = { $side }에 같은 색이 두 번 나옵니다: { $label }
warning-spare-colours = 색({ $colours }가지)이 큐브({ $cubes }개)보다 많아서 한 옆면에 모든 색이 나오지는 않습니다. 가장 드문 색({ n-faces }): { $labels }
warning-too-few-colours = 큐브({ $cubes }개)가 색({ $colours }개)보다 많아 탑이 없습니다. 퍼즐이 여러 개라면 각 퍼즐 앞 줄에 큐브의 수를 적으세요
warning-loose-dice = { n-dice }의 아래와 옆에 아무것도 없어 풀이나 받침이 필요합니다. 첫 주사위는 { $layer }층, 앞에서 { $row }번째 행, 왼쪽에서 { $place }번째 자리에 있습니다
choices-language = en 또는 ko
solid-too-few-dice = 주사위가 모자랍니다: 가려진 칸까지 { n-cells }에 { $cells }개가 필요한데 { $available }개뿐입니다
cubes-out-of-range =
    { $task ->
       *[tower] 탑 하나
        [census] 전수 조사
        [design] 설계
        [every-colour] 큐브마다 모든 색이 있는 설계
    }에는 큐브가 { $least }개부터 { $most }개까지 필요한데, { $cubes }개가 있습니다
solid-too-large-to-list = 칸은 { $limit }개까지 나열할 수 있는데, 이 입체는 { $cells }칸입니다
warning-font-missing = 이 컴퓨터의 어느 글꼴에도 없는 글자({ $characters })는 네모로 보입니다. Noto 글꼴처럼 그 글자가 있는 글꼴을 설치하세요
warning-korean-font-missing = 이 컴퓨터의 어느 글꼴에도 없는 글자({ $characters })는 네모로 보입니다. Noto Sans CJK KR 같은 한글 글꼴을 설치하세요
puzzle-unsuited = `block`은 입체와 주사위에 대해, 다른 작업은 라벨이 붙은 큐브에 대해 묻습니다
question-has-no-proof = `repaint`, `obstacle`, 그리고 `tower`의 전체 탐색에만 증명이 있습니다
question-has-no-list = 전체 개수를 셀 때만 해를 나열할 수 있습니다
target-unreadable = 목표가 큐브가 아닙니다: { $cause }
choices-paper = a4 또는 letter
warning-repeated = 같은 종류의 참고 { GROUPED($more) }개는 생략합니다: { $first }
repair-too-large = 해의 수는 큐브 { $limit }개, 색 { $limit }가지까지만 지정할 수 있는데, 이 입력은 { n-colours }로 된 { n-cubes }입니다
repair-impossible = 어떻게 다시 칠해도 이 큐브들은 정확히 { n-solutions }를 가질 수 없습니다
near-face = 큐브 { $number }번의 { $face } { $from } → { $to }
warning-nearly-published = 다음과 같이 바꾸면 시판된 { $name } 퍼즐이 됩니다: { $faces }
warning-published-less-a-cube = 다음 큐브 하나만 더 있으면 시판된 { $name } 퍼즐이 됩니다: { $line }
target-label-absent = 목표의 { $label } 라벨은 어느 큐브에도 없습니다. 큐브에 적힌 대로 적으세요. 어느 큐브에도 없는 색으로는 상자를 채울 수 없습니다
warning-others-as-near =
    { $is_alike ->
        [yes] 그러면 { $names }에도 맞습니다
       *[no] 그 면들이 다르면 { $names }에 맞습니다
    }
same-too-much-unknown = 모르는 면이 너무 많아서 같은 퍼즐인지 알 수 없습니다. 면을 더 채우거나 한쪽 퍼즐의 면을 모두 채우세요
