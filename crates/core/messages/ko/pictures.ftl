box-legend = 동그라미 안의 수는 큐브 번호입니다.
view-front-right = 오른쪽 앞에서 본 모습
view-back-left = 왼쪽 뒤에서 본 모습
solid-schematic = 실제 비율이 아닙니다: 너비 { GROUPED($width) }, 깊이 { GROUPED($depth) }, 높이 { GROUPED($height) }. 각 판은 그 안의 주사위 전부를 나타내며, 가장 많은 것을 보여 줍니다.
solid-coarse = 수를 적기에는 너무 큽니다: 그려진 큐브 하나가 주사위를 최대 { $step }×{ $step }×{ $step }개 나타냅니다.
solid-without-numbers = 수를 적기에는 면이 너무 많습니다: 각 색은 아래에 나열한 주사위 묶음입니다.
solid-more-groups = 그 밖의 묶음 { GROUPED($more) }개
solution-title = { $title }: 풀이
solution-caption = 탑의 네 옆면입니다. 1번 큐브가 맨 아래입니다. 큐브 번호는 전개도의 윗면에 있습니다.
solution-none = 이 큐브들에는 해가 없습니다.
graph-legend-obstacle = 4단계에서 살펴보는 큐브
graph-legend-others = 나머지 큐브
graph-selection-caption = 5단계: { $from }→{ $to }
layers-parts-title = 부품
layers-warning = 주의: { $warning }.
layers-sheet-title = { $layers }층 중 { $number }층
layers-free-die = 숨음
layers-front-edge = 앞
layers-empty-layer = 이 층에는 주사위가 없습니다.
nothing-drawn = 그린 것이 없습니다: { $cause }.
nets-design-title = 탑 퍼즐: { $difficulty }, 시드 { $seed }
net-top-mark = 위
nets-left-out = 그 밖의 { $more }개
render-failed = 그림을 만들 수 없습니다: { $error }
render-empty-page = 쪽의 넓이가 0입니다
repaint-target-caption = 목표
repaint-legend = 각 큐브를 잡은 모습과 다시 칠한 모습입니다. 고리는 바뀌는 면을 나타냅니다.
repaint-cube-caption = 큐브 { $number }: { $held }, { n-faces } 다시 칠하기
repaint-summary-caption = 다시 칠하는 면의 수로 본 큐브 { GROUPED($cubes) }개 전부입니다. 처음 { $drawn }개는 아래에 있습니다.
sheet-continued-title = { $title } (계속)
tower-view-front = 앞, 오른쪽
tower-view-back = 뒤, 왼쪽
graph-legend-front-back = 앞뒤로 놓인 쌍
graph-legend-left-right = 좌우로 놓인 쌍
graph-legend-hidden = 가려진 쌍(수는 큐브 번호)
gallery-cut-short = 처음 { $towers }개만 보여 줍니다.
gallery-tower-caption = 탑 { $number }
obstacle-legend-members = 장애물 큐브의 쌍
obstacle-legend-others = 나머지 큐브의 쌍
worksheet-name-field = 이름
worksheet-task = 탑의 네 옆면 어디에도 같은 색이 두 번 나오지 않게 { n-cubes }를 쌓으세요. 큐브는 마음대로 돌려도 됩니다. 쌓을 수 없다면 그 이유를 보이세요. 각 큐브는 면 이름이 적힌 전개도로 그려져 있습니다.
worksheet-graph-heading = 1. 그래프 그리기
worksheet-graph-instructions = 큐브마다 마주 보는 세 쌍(앞과 뒤, 오른쪽과 왼쪽, 위와 아래)의 색을 간선으로 잇고, 간선에 큐브 번호를 적으세요. 그런 다음 간선을 공유하지 않는 선택 두 개를 찾으세요. 선택은 큐브마다 간선을 하나씩 고른 것으로, 한 색에 닿는 끝은 둘 이하입니다.
worksheet-graph-whole = 모든 간선
worksheet-graph-front-back = 앞뒤를 위한 선택
worksheet-graph-left-right = 좌우를 위한 선택
worksheet-answer-heading = 2. 답
worksheet-answer-instructions = 각 큐브가 탑의 각 옆면에 보이는 색을 적으세요.
worksheet-no-tower-field = 탑을 쌓을 수 없습니다. 이유:
worksheet-title = 퍼즐 { $number }
key-title = 퍼즐 { $number } 정답지
lesson-title = 그래프 풀이법
picture-needs-render = 이 빌드에는 `render` 기능이 없습니다. .svg나 .html을 쓰세요
picture-unknown-format = 확장자는 .svg, .png, .pdf, .html 중 하나여야 합니다
render-stopped = 중단되었습니다
merged-without-cubes = 저장된 부분 결과에는 큐브가 들어 있지 않습니다
same-first-caption = 이 큐브들
same-second-caption = 둘째 퍼즐
same-matched-caption = { $title }(각 큐브는 대응하는 큐브와 같은 자리에 있습니다)
same-renaming-caption = 색 이름은 이렇게 바뀝니다: { $renaming }.
repair-legend = 바뀌는 큐브마다 입력한 모습과 고친 모습입니다. 테두리를 두른 면이 바뀝니다.
key-marking-heading = 채점
key-marking = 맞는 표는 여러 가지이므로 두 가지를 확인하세요. 어느 열에도 같은 색이 두 번 나오면 안 되고, 각 행은 그 큐브에 맞아야 합니다. 예를 들어 빨강과 초록, 파랑과 노랑이 마주 보는 큐브에는 “빨강, 파랑, 초록, 노랑”(앞, 오른쪽, 뒤, 왼쪽) 행이 맞습니다. “빨강, 초록, 파랑, 노랑” 행은 빨강과 파랑, 초록과 노랑도 마주 볼 때에만 맞습니다.
summary-title = 정답지: 전체 요약
summary-instructions = 해가 하나인 퍼즐은 마지막 열에 각 행이 써야 하는 쌍을 적었습니다. 예를 들어 “1: 빨강–초록, 파랑–노랑”은 맞는 표라면 큐브 1번에서 빨강과 초록이, 그리고 파랑과 노랑이 마주 본다는 뜻입니다. 퍼즐마다 풀이는 따로 한 장에 있습니다.
summary-puzzle = 퍼즐
summary-answer = 답
summary-sign = 큐브마다 보이는 쌍, 또는 탑이 없는 이유
summary-see-sheet = 해당 풀이 참고
summary-tower = 탑 있음
summary-no-tower = 탑 없음
summary-stopped = 알 수 없음
summary-obstacle =
    큐브 { $numbers }번은 쌓을 수 없음: { $is_counted ->
        [yes] 색을 세어 보임
       *[no] 경우를 나누어 보임
    }
nets-task = 탑의 어느 옆면에도 같은 색이 두 번 나오지 않게 큐브를 쌓으세요.
cutouts-instructions =
    한 모서리가 { $edge } mm가 되도록 100%로 인쇄하세요. { $stickers ->
        [yes] 네모를 하나씩 잘라, 그 아래에 적힌 큐브의 면에 붙이세요.
       *[no] 실선을 따라 자르고, 인쇄면이 밖으로 오게 점선을 접은 뒤, 날개에 풀을 칠하세요.
    }
cutouts-edge =
    이 용지에서 { $stickers ->
        [yes] 스티커의 모서리는 { $least } mm부터 { $most } mm까지입니다
       *[no] 전개도의 모서리는 { $least } mm부터 { $most } mm까지입니다. 스티커는 더 커도 됩니다
    }
cutouts-too-many = 데이터셋 하나에 큐브는 { $limit }개까지 인쇄합니다
layers-instructions = 아래부터 한 장씩 쌓으세요. 각 층은 위에서 본 모습이며, 앞쪽이 나를 향합니다. 주사위마다 글자가 있고, 층 아래의 목록이 어느 수가 보여야 하는지 알려 줍니다. 굵은 선은 보이는 옆면입니다. 가진 주사위가 여기 적힌 것의 거울상일 수 있으므로, 어느 수가 보이는지만 중요하고 순서는 상관없습니다. 나중에 가려지는 주사위는 아무렇게나 놓아도 됩니다. 점선 네모는 아래층입니다. 넓은 층에서는 가려지는 주사위를 비워 둡니다.
