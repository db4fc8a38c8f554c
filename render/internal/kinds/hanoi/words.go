package hanoi

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/figure"
)

// say words a message about a task, which may use any of its numbers and pegs.
func (t task) say(id string, args ...any) figure.Message {
	const mostBits = 30
	return words.Say(id, append(args, "n", t.disks, "smaller", t.disks-1, "from", t.from.String(), "to", t.to.String(),
		"spare", t.spare().String(), "count", belowPower(t.disks, 1, mostBits), "half", belowPower(t.disks-1, 1, mostBits))...)
}

// belowPower returns 2ⁿ − less, worked out if n is at most mostBits.
func belowPower(n, less, mostBits int) figure.Maths {
	switch {
	case n <= mostBits:
		return figure.Grouped(int64(1)<<n - int64(less))
	case less == 0:
		return figure.Maths(fmt.Sprintf("2^{%d}", n))
	}
	return figure.Maths(fmt.Sprintf("2^{%d}-%d", n, less))
}

func (t task) sayMove(largest bool, number int, numbered bool) figure.Message {
	says := t.say("free")
	if t.disks == 1 {
		says = t.say("single")
	} else if largest {
		says = t.say("largest")
	}
	if numbered {
		return figure.Then(words.Say("number", "k", number), says)
	}
	return says
}

func (s *solution) theMove() figure.Message {
	return words.Say("moved", "k", figure.Grouped(s.move), "disk", s.moved.Disk, "from", s.moved.From.String(), "to", s.moved.To.String())
}

func (s *solution) position() figure.Message {
	const mostNamed = 12
	args := []any{"k", figure.Grouped(s.move)}
	for peg, disks := range stacks(s.after) {
		holds := words.Say("holds", "disks", figure.Ints(disks))
		if len(disks) == 0 {
			holds = words.Say("holds-none")
		} else if len(disks) > mostNamed {
			holds = words.Say("holds-many", "n", len(disks))
		}
		args = append(args, pegNames[peg], holds)
	}
	return words.Say("position", args...)
}

var words = figure.Catalog{
	"start": {
		EN: `Move {{n}} {{n|disk|disks}} from {{from}} to {{to}}, one at a time, and never put a disk on a smaller one.`,
		ZH: `把 {{n}} 个圆盘从 {{from}} 移到 {{to}}。每次只移一个，大盘不能压在小盘上。`,
	},
	"number": {EN: `Move {{k}}.`, ZH: `第 {{k}} 步：`},
	"single": {EN: `A tower of one disk goes straight from {{from}} to {{to}}.`, ZH: `只有一个圆盘的塔，直接从 {{from}} 移到 {{to}}。`},
	"free": {
		EN: `With the smaller {{smaller|disk|disks}} on {{spare}}, disk {{n}} can go from {{from}} to {{to}}.`,
		ZH: `较小的 {{smaller}} 个圆盘已在 {{spare}} 上，{{n}} 号盘可以从 {{from}} 移到 {{to}}。`,
	},
	"largest": {
		EN: `Disk {{n}}, the largest, goes from {{from}} to {{to}}, and never moves again.`,
		ZH: `最大的 {{n}} 号盘从 {{from}} 移到 {{to}}，此后不再移动。`,
	},
	"block": {
		EN: `The same method takes the top {{n}} disks from {{from}} to {{to}}, in {{count}} moves.`,
		ZH: `用同样的方法，把最上面的 {{n}} 个圆盘从 {{from}} 移到 {{to}}，共 {{count}} 步。`,
	},
	"aside": {
		EN: `In {{half}} {{half|move|moves}}, the first call has taken {{smaller}} {{smaller|disk|disks}} from {{from}} to {{spare}}.`,
		ZH: `第一次递归用 {{half}} 步，把上面的 {{smaller}} 个圆盘从 {{from}} 移到了中转柱 {{spare}}。`,
	},
	"back": {
		EN: `In {{half}} more, the second call has brought {{smaller|it|them}} from {{spare}} to {{to}}, on top of disk {{n}}.`,
		ZH: `第二次递归再用 {{half}} 步，把这 {{smaller}} 个圆盘从 {{spare}} 移到了 {{to}}，叠在 {{n}} 号盘上。`,
	},
	"result": {
		EN: `The tower of {{n}} has gone from {{from}} to {{to}} in {{count}} {{count|move|moves}}, and no way is shorter.`,
		ZH: `{{n}} 层的塔用 {{count}} 步从 {{from}} 移到了 {{to}}，不可能更少。`,
	},
	"alt": {
		EN: `A tower of {{n}} {{n|disk|disks}}, moved from {{from}} to {{to}} in {{count}} {{count|move|moves}}, beside its call tree.`,
		ZH: `{{n}} 个圆盘的汉诺塔用 {{count}} 步从 {{from}} 柱移到 {{to}} 柱，旁边是递归调用树。`,
	},

	"start-move": {
		EN: `A tower of {{n}} goes from {{from}} to {{to}}. Where is each disk after move {{k}}? Place them from the largest down.`,
		ZH: `把 {{n}} 层的塔从 {{from}} 移到 {{to}}。第 {{k}} 步之后各个圆盘在哪里？从最大的开始逐个确定。`,
	},
	"waits": {
		EN: `Disk {{n}} crosses in its tower’s move {{middle}}. As ${{k}}<{{middle}}$, it is still on {{from}}.`,
		ZH: `{{n}} 号盘在这座塔的第 {{middle}} 步移动。因为 ${{k}}<{{middle}}$，它还在 {{from}} 上。`,
	},
	"crossed": {
		EN: `Disk {{n}} crosses in its tower’s move {{middle}}. As ${{k}}\ge{{middle}}$, it is on {{to}}.`,
		ZH: `{{n}} 号盘在这座塔的第 {{middle}} 步移动。因为 ${{k}}\ge{{middle}}$，它已在 {{to}} 上。`,
	},
	"waits-next": {
		EN: `The smaller tower has made {{k}} of its moves from {{from}} to {{spare}}.`,
		ZH: `上面的小塔要从 {{from}} 移到 {{spare}}，已走了 {{k}} 步。`,
	},
	"crossed-next": {
		EN: `The smaller tower has made {{k}} of its moves from {{spare}} to {{to}}.`,
		ZH: `上面的小塔要从 {{spare}} 移到 {{to}}，已走了 {{k}} 步。`,
	},
	"moved": {EN: `Move {{k}} takes disk {{disk}} from {{from}} to {{to}}.`, ZH: `第 {{k}} 步把 {{disk}} 号盘从 {{from}} 移到 {{to}}。`},
	"position": {
		EN: `After move {{k}}, A holds {{A}}; B holds {{B}}; and C holds {{C}}.`,
		ZH: `第 {{k}} 步之后，A 上{{A}}；B 上{{B}}；C 上{{C}}。`,
	},
	"holds":      {EN: `{{disks}}`, ZH: `是 {{disks}}`},
	"holds-none": {EN: `nothing`, ZH: `没有圆盘`},
	"holds-many": {EN: `{{n}} disks`, ZH: `有 {{n}} 个圆盘`},
	"alt-move": {
		EN: `A tower of {{n}} {{n|disk|disks}} on its way from peg {{from}} to peg {{to}}.`,
		ZH: `{{n}} 个圆盘的汉诺塔正从 {{from}} 柱移往 {{to}} 柱。`,
	},

	"role-from":  {EN: `from`, ZH: `起点`},
	"role-to":    {EN: `to`, ZH: `终点`},
	"role-spare": {EN: `spare`, ZH: `中转`},

	"setting": {
		EN: `A tower of {{n}} {{n|disk|disks}} is to go from peg {{from}} to peg {{to}} in the fewest moves.`,
		ZH: `要用最少的步数，把 {{n}} 个圆盘的塔从 {{from}} 柱移到 {{to}} 柱。`,
	},
	"conventions": {
		EN: `A move takes one top disk to another peg, never on to a smaller disk. Disk 1 is the smallest, and moves count from 1.`,
		ZH: `每一步把某根柱子最上面的一个圆盘移到另一根柱子上，大盘不能压在小盘上。1 号盘最小，步数从 1 数起。`,
	},
	"ask-position": {
		EN: `Which disks are on A, B and C after move {{k}}? List each peg’s from the bottom.`,
		ZH: `第 {{k}} 步之后，A、B、C 上各有哪些圆盘？请自下而上列出。`,
	},
	"ask-move":  {EN: `Which disk does move {{k}} take, from where and to where?`, ZH: `第 {{k}} 步移动的是几号盘？从哪里移到哪里？`},
	"ask-moves": {EN: `List all the moves, each as (disk, from, to).`, ZH: `按（盘号，起点，终点）的格式列出每一步。`},
	"ask-count": {EN: `How many moves does it take? Write a recurrence, and solve it.`, ZH: `一共需要多少步？写出递推式并求解。`},
	"key-moves": {EN: `The moves are {{moves}}.`, ZH: `各步依次为 {{moves}}。`},
	"work-count": {
		EN: `The smaller disks move twice and the largest once, so $M(n)=2M(n-1)+1$, and $M(0)=0$.`,
		ZH: `较小的圆盘整体移动两次，最大的移动一次，所以 $M(n)=2M(n-1)+1$，$M(0)=0$。`,
	},
	"work-solve": {
		EN: `Then $M(n)+1$ doubles with each disk, so $M(n)=2^n-1$, and $M({{n}})={{count}}$.`,
		ZH: `每多一个圆盘，$M(n)+1$ 就翻一倍，所以 $M(n)=2^n-1$，$M({{n}})={{count}}$。`,
	},

	"counter-name": {EN: "Tower of Hanoi", ZH: "汉诺塔"},
	"counter-size": {EN: "disks", ZH: "圆盘数"},
	"counter-unit": {EN: "moves", ZH: "移动步数"},
}
