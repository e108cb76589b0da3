step-expected-number = 정수
step-expected-cube = 1부터 세는 큐브 번호
step-expected-weight = 0부터 2^48까지의 가중치
step-expected-ways = 1부터 6까지의 숫자로 쓴 놓는 방법
step-expected-walls = FB, LR 또는 FBLR
step-expected-step = 값을 모두 갖춘 증명 단계
reject-unknown-rule = { $text }: 규칙이 아닙니다
reject-box-missing = 결과에 상자가 없습니다
reject-box-proof = arrange에는 증명이 없습니다
confirm-box-rotations = 각 칸에는 입력의 서로 다른 큐브가 올바르게 회전되어 있습니다
confirm-box-rules = 주어진 { n-fillings }에서 규칙이 지켜집니다
reject-unknown-faces = { $text }: 면의 집합이 아닙니다
reject-block-inexact = 계획이 있는 block 결과는 항상 정확해야 합니다
reject-plan-sum = 계획의 합은 { $sum }인데 결과에 적힌 값은 { $claimed }입니다
reject-cells-sum = 칸들의 합은 { $sum }인데 결과에 적힌 값은 { $claimed }입니다
reject-prices = 가격이 계획의 최적성을 증명하지 못합니다: 가격이 주는 한계는 { $bound }인데 합은 { $sum }입니다
confirm-dice-rotations = 각 주사위는 입력의 주사위를 올바르게 회전한 것이며, 수량을 넘지 않습니다
reject-cells-incomplete = 목록에 입체의 칸이 모두 있지 않습니다
reject-cells-oversupplied = 칸들이 주사위 { $die }번을 수량보다 많이 씁니다
field-cells = 칸의 수
reject-plan-oversupplied = 계획이 주사위 { $die }번을 수량보다 많이 씁니다
reject-plan-cells = 입체에는 `{ $pattern }` 꼴로 면이 보이는 칸이 { $actual }개인데, 계획은 { $planned }개를 채웁니다
field-price = 가격
reject-price-twice = 패턴 { $pattern }에 가격이 둘입니다
reject-price-missing = `{ $pattern }` 꼴로 면이 보이는 칸의 가격이 없습니다
step-lemma-unsound = 보조정리가 따라 나오지 않습니다
step-too-many-lemmas = 한꺼번에 유지하는 보조정리가 너무 많습니다
step-lemma-unknown = 그런 보조정리는 없습니다
step-too-many-groups = 부분이 큐브보다 많습니다
step-stack-incomplete = 쌓기에는 그 부분의 큐브마다 놓는 방법이나 대시가 있어야 합니다
step-stack-clashes = 이 쌓기에는 너무 자주 나오는 색이 있습니다
step-too-many-stacks = 한 부분에 쌓기가 너무 많습니다
step-stacks-miss-a-set = 어느 쌓기에도 들어 있지 않은 더 작은 큐브 집합이 있습니다
proof-too-new = 증명의 형식이 { $version }이어서 더 새로운 cubewright가 필요합니다
proof-unrecognised = 증명이 아닙니다: `{ $title } { $version }` 줄이 있어야 합니다
proof-line-too-long = 줄이 어떤 단계보다도 깁니다
proof-not-text = UTF-8 텍스트가 아닙니다
proof-cut-short = 증명이 중간에 잘렸습니다
proof-step-unreadable = { $text }에 필요한 것: { $expected }
step-group-not-symmetric = 이 부분에는 그런 대칭이 없습니다
step-ways-not-symmetric = 남은 놓는 방법들에는 그런 대칭이 없습니다
step-ways-not-images = 각 상에서 놓는 방법을 하나씩 고른 것이 아닙니다
step-too-deep = 경우가 너무 깊이 겹쳐 있습니다
step-weights-incomplete = 색마다 가중치가 있어야 합니다
step-weights-unsound = 이 가중치들은 이 경우를 반박하지 못합니다
step-dead-unsound = 색을 세는 것으로는 이 경우를 반박하지 못합니다
step-tower-unsound = 이 경우는 탑 하나가 아닙니다
step-sweep-incomplete = 훑기에서 빠진 큐브가 있습니다
step-case-missing = 빠진 경우가 있습니다
step-groups-incomplete = 부분들에서 빠진 큐브가 있습니다
step-groups-clash = 두 부분이 한 색을 두고 충돌할 수 있습니다
step-cubes-invalid = 큐브를 두 번 가리키거나, 대상이 아닌 큐브를 가리킵니다
result-too-deep = JSON이 한도인 { $limit }겹보다 깊이 겹쳐 있습니다
result-empty = 비어 있습니다. JSON 결과가 있어야 합니다
result-unrecognised = JSON 결과가 아닙니다: { $error }
result-is-explanation = 설명이나 비교는 사람이 확인하는 것이며 결과가 아닙니다
result-too-new = 결과의 형식이 { $format }이어서 더 새로운 cubewright가 필요합니다
reject-block-for-cubes = block 결과는 라벨이 붙은 큐브에 대한 것이 아닙니다
reject-other-cubes = 입력과 다른 큐브들에 대한 결과입니다: 해시가 다릅니다
reject-cubes-for-block = block의 결과가 아닙니다
reject-unknown-count = { $text }: 세는 방법이 아닙니다
reject-first-above-one = `first`일 때 답은 1이나 0입니다
confirm-solutions-differ = 모두 { $count } 기준으로 서로 다르므로 적어도 { $solutions }개가 있습니다
unconfirmed-part = 한 부분의 답
claim-at-least = { $count } 기준의 개수는 { $claimed } 이상입니다
claim-exactly = { $count } 기준의 개수는 정확히 { $claimed }입니다
claim-between = { $count } 기준의 개수는 { $claimed } 이상 { $upper } 이하입니다
reject-has-solution = 결과의 주장은 "{ $claim }"이지만, { $means } 하나가 있습니다
reject-count = 결과의 주장은 "{ $claim }"이지만, { $means } 실제로는 { $truth }입니다
reject-proof-too-long = 마지막 결과 뒤에도 증명이 이어집니다
export-needs-no-tower = "탑 없음"만 내보낼 수 있는데, 결과가 그렇지 않습니다
at-proof-line = 증명의 { $line }번째 줄: { $cause }
step-sweep-too-wide = 훑기가 너무 넓어 한정된 메모리로 검사할 수 없습니다
export-needs-one-dataset = 한 번에 데이터셋 하나만 내보낼 수 있습니다
step-other-cubes = 이 큐브들에 대한 증명이 아닙니다
step-out-of-place = 이 단계는 결과의 증명에 속하지 않습니다
means-proof = 증명에 따르면
means-definition = 정의대로 다시 계산해 보면
step-refute-missing = 쌓기들 뒤에는 `refute`가 와야 합니다
step-keep-too-many = 목표의 면은 여섯 개입니다
step-keep-unsound = 이보다 많은 면을 그대로 두는 목표가 있습니다
reject-obstacle-cubes = 장애물이 큐브를 두 번 가리키거나, 입력에 없는 큐브를 가리킵니다
reject-obstacle-size = 결과에 적힌 값은 { $claimed }인데 그 장애물은 { n-cubes }입니다
reject-obstacle-tower = 결과에는 답이 0일 때, 그리고 그때에만 탑이 있어야 합니다
reject-obstacle-of-one = 큐브 하나는 언제나 쌓을 수 있습니다
reject-obstacle-lower = 하한이 주어진 어느 장애물의 크기와도 맞지 않습니다
confirm-obstacle-cubes = 결과는 입력의 { n-cubes }를 한 번씩 가리킵니다
reject-smaller-obstacle = { n-cubes }만으로 이미 쌓을 수 없는 경우가 있습니다
reject-obstacle-unproved = 증명이 장애물을 쌓을 수 없음을 보이지 않습니다
reject-obstacle-stacks = 장애물의 큐브들은 쌓을 수 있습니다
claim-unstackable = 그 큐브들은 쌓을 수 없습니다
claim-smallest = 큐브가 { $cubes }개보다 적은 장애물은 없습니다
reject-target-missing = 결과에 목표가 없습니다
reject-repainted-faces = 큐브 { $number }: 다시 칠할 면이 목표와 다른 면들과 일치하지 않습니다
reject-upper-missing = 결과에 다시 칠한 면의 수와 비교할 상한이 없습니다
reject-block-proof = block 결과는 증명을 스스로 담고 있어 다른 증명을 받지 않습니다
reject-several-blocks = block 입력의 데이터셋은 하나인데 결과가 여러 개입니다
reject-extra-result = 입력의 데이터셋보다 결과가 많습니다
reject-result-missing = 입력의 데이터셋 { $number }번에 대한 결과가 없습니다
confirm-tower-rotations = 각 큐브는 입력의 큐브를 올바르게 회전한 것입니다
confirm-tower-sides = 주어진 { n-towers }의 어느 옆면에도 색이 반복되지 않습니다
reject-placements-not-in-eights = placements는 8의 배수이므로 { $claimed }일 수 없습니다
unconfirmed-claim = { $claim }
confirm-no-claim = 결과는 아무것도 주장하지 않습니다: 한계를 얻기 전에 중단되었습니다
export-of-a-count = "탑 없음"만 내보낼 수 있는데, 이 증명은 탑을 셉니다
reject-bad-number = { $field } { $text }: 가능한 정수가 아닙니다
reject-exactness = 정확한 결과에는 답이 있고, 중단된 결과에는 답이 없어야 합니다
field-answer = 답 또는 한계
reject-crossed-bounds = 하한이 상한보다 큽니다
reject-not-a-rotation = 면들이 입력의 큐브를 회전한 것이 아닙니다
reject-mirror-image = 입력의 큐브를 회전한 것이 아니라 거울상입니다
reject-wrong-turns = 적힌 회전으로는 그 면들이 나오지 않습니다
confirm-claim = { $means } { $claim }
reject-filling-incomplete = 칸마다 큐브가 하나씩 있지 않습니다
reject-cube-reused = 큐브가 두 번 쓰였거나 입력에 없습니다
reject-cube-out-of-order = 순서에 맞지 않습니다
reject-broken-rule = { $face }이 규칙을 어깁니다
confirm-plan =
    묶음들이 { $table ->
       *[yes] 바닥에 놓고
        [no] 바닥 없이
    } 다시 센 입체의 칸을 채우며, 그 합은 { $sum }입니다
confirm-optimal =
    최적입니다: 쌍대 가격이 { $max ->
        [yes] 더 큰
       *[no] 더 작은
    } 합을 보이는 계획은 없음을 증명합니다
reject-unknown-die = 주사위 { $die }번은 없습니다
reject-stray-cell = 입체 밖에 있거나 두 번 나옵니다
reject-visible-faces = 실제로는 다른 면들이 보입니다
reject-solution-repeated =
    { $job ->
       *[tower] 탑
        [arrange] 채우기
    } { $earlier }번과 { $number }번은 { $count } 기준으로 같습니다
reject-towers-given = 결과에 적힌 값은 { $claimed }인데 { n-towers }가 들어 있습니다
reject-fillings-given = 결과에 적힌 값은 { $claimed }인데 { n-fillings }가 들어 있습니다
claim-no-tower = 탑이 없습니다
claim-no-filling = 채우는 방법이 없습니다
reject-repaint-total = 목록대로라면 { n-faces }를 다시 칠하는데, 결과에 적힌 값은 { $claimed }입니다
confirm-repaint-rotations =
    각 큐브는 입력의 큐브를 { $mirrors ->
        [yes] 회전하거나 거울에 비춘 것
       *[no] 올바르게 회전한 것
    }입니다
confirm-repaint = { n-faces }를 다시 칠하면 모든 큐브가 같아집니다
reject-better-target = { n-repaints }보다 적게 칠해도 되는 다른 목표가 있습니다
claim-fewest = { n-repaints }보다 적게 칠해도 되는 목표는 없습니다
reject-other-question = 작업이나 면 순서가 첫 결과와 다릅니다
reject-bad-turns = { $text }: x y z 표기가 아닙니다
reject-cube-total = 결과에는 큐브가 { $listed }개인데 입력에는 { $cubes }개입니다
at-tower = 탑 { $number }: { $message }
at-filling = 채우기 { $number }: { $message }
at-cell = 칸 { $number }: { $message }
at-group = 묶음 { $number }: { $message }
step-expected-short-weights = 가중치마다 `0`부터 `o`까지의 문자 두 개
step-not-twins = 열린 방식이 같은 동일한 큐브들이 아닙니다
step-twins-counted = 같은 큐브를 정렬한 뒤에는 탑을 셀 수 없습니다
question-checked =
    { $asked } 이 순서는 { $origin ->
       *[assumed] 입력에 순서가 없어서 쓴 기본값입니다
        [named] 입력에 적힌 면 이름을 따른 것입니다
        [set] 지정된 것입니다
        [result] 결과가 고른 것입니다
        [comment] 입력의 주석을 따른 것입니다
        [pairs] 입력의 마주 보는 면 쌍을 따른 것입니다
    }. 입력: { $subject }.{ $header ->
       *[unset] {""}
        [yes] {" "}결과가 첫 줄을 머리글로 보아 건너뛰게 했습니다.
        [no] {" "}결과가 첫 줄을 큐브로 읽게 했습니다.
    }{ $several ->
       *[unset] {""}
        [yes] {" "}결과가 빈 줄에서 입력을 나누게 했습니다.
        [no] {" "}결과가 빈 줄에서 입력을 나누지 않게 했습니다.
    }{ $as_typed ->
       *[no] {""}
        [yes] {" "}결과가 라벨과 행을 적힌 그대로 읽게 했습니다.
    }
question-cubes = { n-cubes }, { n-colours }
question-dice =
    주사위 { GROUPED($kinds) }종, { $is_box ->
       *[yes] { $width }×{ $depth }×{ $height } 상자
        [no] { n-cells }짜리 모양
    }
question-unknown = { $job } 작업이지만, 결과에 큐브와 규칙이 적혀 있지 않습니다.
confirm-reason = 색을 다시 세어도 같은 이유가 나옵니다: { $reason }
confirm-refusal = 결과는 아무것도 주장하지 않습니다: 데이터셋이 실제로 거부됩니다
unconfirmed-key = 결과의 키 { $key }
unconfirmed-refusal = 데이터셋이 거부된다는 것 (지금의 읽기 기능은 거부하지 않습니다)
reject-other-order = 결과는 면을 { $stated } 순서로 읽는데, 지정된 순서는 { $given }입니다
reject-answer-outside-bounds = 답이 결과 자체의 한계를 벗어납니다
reject-change = 큐브 { $number }의 { $face }에 대한 변경이 중복되었거나, 바꾸는 것이 없거나, 그 면에 없는 라벨에서 시작합니다
reject-unknown-left = 변경 뒤에도 모르는 면이 남아 있습니다
reject-new-colours = 변경이 큐브 수를 넘는 새 색을 씁니다
reject-repair-missing = 답이나 상한에는 변경 목록이, 변경 목록에는 답이나 상한이 함께 있어야 합니다
reject-repair-size = 결과에 적힌 값은 { $claimed }인데 변경은 { n-faces }를 다시 칠합니다
reject-repair-tower = 해가 없어야 하는 경우가 아니면 고친 큐브의 탑이 있어야 합니다
confirm-repair =
    변경은 허용된 색으로 { n-faces }를 다시 칠합니다{ $has_tower ->
        [yes] . 고친 큐브의 탑은 어느 옆면에도 같은 색이 없습니다
       *[no] {""}
    }
reject-repair-count = 고친 큐브들은 정확히 { n-solutions }를 갖지 않습니다
claim-repair-count = 고친 큐브들에는 정확히 { n-solutions }가 있음
reject-repair-not-least = { n-faces }만 다시 칠해도 됩니다
claim-repair-least = { n-faces }보다 적게 칠해서는 고칠 수 없음
field-solutions = 해의 수
mark-question =
    입력의 큐브들({ $subject }){ $says_no_tower ->
        [yes] 로는 탑을 쌓을 수 없습니까?
       *[no] 로 이 표의 탑을 쌓을 수 있습니까?
    } 각 큐브의 면은 { $order } 순서로 읽습니다.
mark-has-tower = 이 큐브들은 쌓을 수 있습니다
mark-colour-missing = 큐브 { $number }에는 { $label } 면이 없습니다
mark-colour-unknown = 큐브 { $number }번의 행에 이 퍼즐의 어느 색인지 알 수 없는 말이 있습니다: “{ $label }”
mark-not-opposite = 큐브 { $number }번에는 마주 보는 { $first }–{ $second } 쌍이 없습니다
mark-pair-twice = 큐브 { $number }번에는 마주 보는 { $first }–{ $second } 쌍이 하나뿐이라 앞뒤와 좌우에 함께 보일 수 없습니다
mark-row-total = { n-cubes }에 대해 표에는 { n-rows }가 있습니다
mark-no-such-cube = 큐브 { $number }번은 없습니다
mark-cube-rows =
    큐브 { $number }의 행이 { $rows ->
        [0] 없습니다
       *[other] { $rows }개입니다
    }
mark-rows-taken = 행들은 어떤 순서로도 큐브들과 맞지 않습니다. 번호가 없어 여기서는 첫 행을 큐브 { $number }번으로 보았습니다
mark-repeat = { $side }에 { $label } 면이 { $times }번 나옵니다
mark-no-such-puzzle = 퍼즐 { $number }의 답이 있지만 입력의 퍼즐은 { $puzzles }번까지입니다
reject-order-against-input = 결과는 면을 { $given } 순서로 읽지만, 입력에 적힌 순서는 { $stated }입니다
open-stopped = 탐색이 중단되어 정확한 답이 없습니다
open-refused = 데이터셋이 거부되어 답이 없습니다
open-datasets = { $number }번 뒤의 데이터셋에는 결과가 없습니다
unconfirmed-in-time = 검사가 중단되어 남은 모든 것
means-own-proof = 풀이기가 쓴 증명을 검사기가 따라가 보면
means-tower = 이 탑에서 보듯
counterexample-obstacle = 그 큐브들: { $numbers }
counterexample-target = 목표 { $labels }: { n-repaints }
mark-grade =
    { $grade ->
       *[right] 맞음
        [wrong] 틀림
        [unread] 판독 불가
        [missing] 미제출
    }
mark-which-puzzle = 어느 퍼즐의 답인지 적혀 있지 않습니다. `이름, 퍼즐 3` 같은 제목이나 `퍼즐` 열을 넣으세요
answer-blank = 표가 없고, “탑 없음”이라고 적혀 있지도 않습니다
answer-both = 표가 있는데 탑이 없다고도 적혀 있습니다
answer-not-plain = { $text }: 표도 아니고 분명한 “탑 없음”도 아닙니다
answer-colour-unclear = { $text }: 퍼즐의 어느 색인지 분명하지 않습니다
answer-puzzle-unclear = { $text }: 퍼즐 번호가 아닙니다
answer-past-header = 이 행은 머리글보다 칸이 많아서 열이 밀렸을 수 있습니다
grades-name = 이름
grades-puzzle = 퍼즐
grades-verdict = 판정
grades-fault = 첫 번째 문제
grades-totals = 맞음 { $right }, 틀림 { $wrong }, 판독 불가 { $unread }
grades-missing = 아무도 내지 않은 퍼즐 { $puzzles }개: { $numbers }
answer-cell-blank = 이 행에 빈 칸이 있습니다
answer-row-length = 이 행에는 { n-labels }가 있습니다
answer-sides-uneven = 여기부터의 행들이 네 옆면을 한 번씩, 같은 수의 큐브에 대해 적고 있지 않습니다
answers-too-long = 답안이 { GROUPED($limit) }줄을 넘습니다
answers-line-too-long = 답의 한 줄이 { GROUPED($limit) }바이트를 넘습니다
expected-four-sides = 큐브마다 한 행에 번호와 앞, 오른쪽, 뒤, 왼쪽 면의 색. 예: `큐브 1, 빨강, 초록, 파랑, 빨강`
