remedy-give-path = 문자열은 큐브 그 자체로 읽으며, 이 이름의 파일은 없습니다. 파일은 pathlib.Path("cubes.txt")처럼 Path로 주세요
python-several-puzzles = 퍼즐이 { GROUPED($puzzles) }개입니다. 하나를 고르거나 cubewright.batch에 주세요
python-columns-uneven = 면의 목록들이 길이가 서로 다릅니다
python-columns-unnamed = 표의 열 이름이 면의 이름이 아닙니다. 열 이름을 front, right, back, left, top, bottom으로 하거나, 여섯 열을 골라 .to_numpy()를 주세요
python-number-not-whole = { $what }=에는 정수가 필요합니다. 받은 값: { $text }
python-number-out-of-range = { $what }=의 값이 범위를 벗어났습니다: { $text }
python-time-limit-unreadable = 시간 제한은 0 이상의 초 단위 수입니다
python-size-unreadable = 크기는 너비, 깊이, 높이입니다. 받은 값: { $text }
python-cell-unreadable = 모양의 각 칸은 정수 세 개입니다
python-solid-missing = 주사위와 함께 크기나 모양 중 하나를 주세요
python-supply-of-text = 텍스트에서는 x200처럼 주사위 뒤에 수량을 적습니다
python-supplies-uneven = supply=에는 주사위 종류마다 하나씩, 모두 { GROUPED($kinds) }개의 수가 필요합니다
python-die-not-six = 수가 여섯 개가 아닙니다
python-at-die = 주사위 { $number }: { $message }
python-job-unknown = 작업은 repaint, tower, block, arrange, obstacle, repair, explain입니다
python-job-has-no-batch = batch는 repaint, tower, arrange, obstacle, repair, explain에만 쓸 수 있습니다. 받은 값: { $text }
python-form-unknown = by=는 "identical" 또는 "equivalent"입니다. 받은 값: { $text }
python-export-needs-proof = export=에는 증명이 필요합니다
python-proof-unfinished = 탐색이 중단되어 증명을 쓰지 않습니다
python-list-stopped = 모든 해를 나열하기 전에 탐색이 중단되었습니다
python-parts-not-drawn = 저장된 부분에는 큐브가 없어서 그릴 것이 없습니다
python-rules-need-box = 규칙은 상자에만 쓰입니다. box=로 크기를 지정하세요
python-no-answers = 답으로 보이는 것이 없습니다. 큐브마다 한 행에 앞, 오른쪽, 뒤, 왼쪽을 적거나 "탑 없음"이라고 적으세요
python-rows-unlike = { $number }번째 행의 이름들이 첫 행과 다릅니다
python-row-unlabelled = { $number }번째 행에 라벨이 없습니다. 라벨은 문자열이나 정수여야 합니다
python-column-repeated = 이름이 같은 열이 두 개 있습니다: { $text }
python-result-undecided = { $text }: 참인지 거짓인지 알기 전에 중단되었습니다. .lower와 .upper를 보세요
python-text-cut-short = … 나머지 { GROUPED($more) }줄은 생략합니다. to_text() 메서드로 모두 볼 수 있습니다.
python-design-count-unknown = count는 "graph"나 "sides"여야 합니다
