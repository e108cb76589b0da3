family-unknown =
    이름이 { $name }인 계열은 없습니다. 계열 목록:
    { $families }
family-size-out-of-range = { $name }의 범위는 1부터 { GROUPED($most) }까지인데, 받은 값은 { $size }입니다
family-too-few-colours = 해가 있으려면 색이 적어도 큐브 수만큼 있어야 합니다
family-no-puzzles = 퍼즐이 적어도 하나 있어야 합니다
family-single-dataset = 파일 하나에는 `{ $family }` 하나만 담을 수 있습니다
merge-not-a-part = 탑 탐색의 한 부분에서 나온 결과가 아닙니다
merge-part-damaged = 부분 { $number }번이 손상되었습니다
merge-part-repeated = 부분 { $number }번이 중복되었습니다
merge-no-parts = 부분이 하나도 없습니다
design-not-found = 색이 고르게 퍼져 있고 해가 정확히 { $solutions }개인 큐브 { $cubes }개짜리 퍼즐을 찾지 못했습니다. 없을 수도 있으니 큐브를 늘리거나 해를 줄여 보세요
design-not-in-threes = 큐브 여섯 개에 각각 여섯 색이 모두 있으면 해의 수는 3의 배수이므로 { $solutions }개일 수 없습니다
class-too-many-unsolvable = 퍼즐 { $puzzles }개 중 { $unsolvable }개가 해가 없을 수는 없습니다
class-size-out-of-range = 한 세트의 퍼즐은 1개부터 { $limit }개까지인데, { $puzzles }개를 요청했습니다
design-stopped = 퍼즐을 찾기 전에 중단되었습니다
reason-too-few-colours = 각 옆면에는 서로 다른 색 { $cubes }개가 필요한데, 이 큐브들에는 { n-colours }뿐입니다.
reason-rare-colour = 색의 수가 큐브 수와 같으면 각 색이 네 옆면에 모두 나와야 하는데, { $label } 색은 { n-faces }에만 있습니다.
reason-sides-unfilled = 한 색은 옆면을 최대 네 칸 채우므로, 이 색들로는 { $sides }칸 중 최대 { $fillable }칸만 채웁니다.
pattern-hidden = 가려짐
pattern-one = 한 면
pattern-edge = 모서리
pattern-opposite = 마주 보는 두 면
pattern-corner = 꼭짓점
pattern-row = 이어진 세 면
pattern-all-but-an-edge = 한 모서리를 뺀 전부
pattern-ring = 둘레의 네 면
pattern-five = 다섯 면
pattern-six = 여섯 면 전부
reason-frequent-colour = 각 큐브가 어느 쌍을 위아래로 가리든 { $label } 색은 네 옆면에 { $shown }번 나와야 하는데, 그 색의 자리는 { $room }칸뿐입니다.
reason-frequent-colours = 각 큐브가 어느 쌍을 위아래로 가리든 { $labels } 색은 합쳐서 네 옆면에 { $shown }번 나와야 하는데, 그 색들의 자리는 { $room }칸뿐입니다.
merge-foreign-part =
    부분 { $number }번은 부분 { $first }번과 맞지 않습니다: { $difference ->
        [cubes] 다른 큐브들에 대한 것입니다
        [question] 다른 질문에 대한 답입니다
        [parts] 전체 부분의 수가 다릅니다
       *[scheme] 탐색을 다르게 나누는 cubewright 버전에서 나왔습니다
    }
merge-parts-missing = { $of }개 중 { $parts }개가 빠졌습니다: 부분 { $numbers }
merge-parts-unfinished = { $parts }개가 끝나지 않았습니다: 부분 { $numbers }. 정확한 답을 얻으려면 다시 실행해야 합니다
merge-more-parts = 그 밖의 { $more }개
class-too-few-different = 큐브 { $cubes }개에 { n-solutions }인 퍼즐은 서로 다른 것 { $puzzles }개만 찾았습니다. 퍼즐을 줄이거나 큐브를 늘려 보세요
reason-with-sum = { $argument } 큐브별로 더하면 { $sum } = { $total }입니다.
class-no-such-reason = 이 크기에서는 `{ $reason }` 방식으로 탑이 없음을 보이는 퍼즐을 충분히 찾지 못했습니다. 다른 방식을 쓰거나 큐브 수를 줄이세요
