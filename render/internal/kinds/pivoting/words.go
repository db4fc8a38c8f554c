package pivoting

import (
	"maps"

	"github.com/cleave/cleave/render/internal/figure"
)

// Words returns a kind's own words, and those that it says through this package.
func Words(own figure.Catalog) figure.Catalog {
	all := maps.Clone(words)
	maps.Copy(all, own)
	return all
}

var words = figure.Catalog{
	"pivot-last":   {EN: `The pivot $x$ is the last item, {{pivot}}.`, ZH: `取最后一个元素 {{pivot}} 为主元 $x$。`},
	"pivot-first":  {EN: `The pivot $x$ is the first item, {{pivot}}.`, ZH: `取第一个元素 {{pivot}} 为主元 $x$。`},
	"pivot-random": {EN: `The pivot $x$ is {{pivot}}, picked at random.`, ZH: `随机选取 {{pivot}} 为主元 $x$。`},
	"pivot-of-two": {
		EN: `Two items have no median of three, so the pivot $x$ is {{pivot}}.`,
		ZH: `元素不足三个，直接取 {{pivot}} 为主元 $x$。`,
	},
	"pivot-median-of-three": {
		EN: `The pivot $x$ is {{pivot}}, the median of the first, middle and last items.`,
		ZH: `取首、中、尾三个元素的中位数 {{pivot}} 为主元 $x$。`,
	},
	"bring": {
		EN: `Swap it with {{other}}, to put it where the partition expects it.`,
		ZH: `先把它与 {{other}} 交换，放到划分所要求的一端。`,
	},

	"large": {
		EN: `{{item}} is greater than {{pivot}}, so it stays, and only $j$ moves on.`,
		ZH: `{{item}} 大于 {{pivot}}，留在原处，只有 $j$ 前进。`,
	},
	"small": {
		EN: `{{item}} is at most {{pivot}}, so $i$ moves on, and {{item}} is swapped into place $i$.`,
		ZH: `{{item}} 不大于 {{pivot}}，$i$ 前进一格，把 {{item}} 换到位置 $i$。`,
	},
	"place": {
		EN: `Every item has been seen. Swap the pivot into place $i+1$, between the regions.`,
		ZH: `所有元素都已检查。把主元换到位置 $i+1$，使它位于两区之间。`,
	},

	"stopped": {
		EN: `Moving left, $j$ stops at {{low}}, which is at most $x$. Moving right, $i$ stops at {{high}}, which is at least $x$.`,
		ZH: `$j$ 向左，停在不大于 $x$ 的 {{low}}；$i$ 向右，停在不小于 $x$ 的 {{high}}。`,
	},
	"exchange": {
		EN: `Swap {{high}} and {{low}}, so that each joins the region on its side.`,
		ZH: `交换 {{high}} 和 {{low}}，两者各归其区。`,
	},
	"crossed": {EN: `The fingers have met or crossed, so the left part ends at $j$.`, ZH: `两个指针已相遇或交错，左段到 $j$ 为止。`},

	"same": {EN: `{{item}} equals the pivot, so it stays, and $i$ moves on.`, ZH: `{{item}} 等于主元，留在原处，$i$ 前进。`},
	"lower": {
		EN: `{{item}} is less than {{pivot}}, so it is swapped with the first of the equal items. Both lt and $i$ move on.`,
		ZH: `{{item}} 小于 {{pivot}}，与相等区的第一个元素交换，lt 和 $i$ 都前进。`,
	},
	"raise": {
		EN: `{{item}} is greater than {{pivot}}, so it is swapped into the last unseen place. Then gt moves back, and $i$ stays.`,
		ZH: `{{item}} 大于 {{pivot}}，把它换到未检查区的末尾，gt 后退，$i$ 不动。`,
	},

	"nothing": {EN: "nothing", ZH: "[]"},
	"gives-lomuto": {
		EN: `Partitioning {{items}} round {{pivot}} puts {{left}} before it and {{right}} after it.`,
		ZH: `以 {{pivot}} 为主元划分 {{items}}，左段为 {{left}}，右段为 {{right}}。`,
	},
	"gives-hoare": {
		EN: `Partitioning {{items}} round {{pivot}} gives {{left}} and {{right}}.`,
		ZH: `以 {{pivot}} 为主元划分 {{items}}，得到 {{left}} 和 {{right}}。`,
	},
	"gives-three-way": {
		EN: `Partitioning {{items}} round {{pivot}} puts {{left}} before {{middle}}, and {{right}} after.`,
		ZH: `以 {{pivot}} 为主元划分 {{items}}，得到 {{left}}、{{middle}} 和 {{right}}。`,
	},

	"rule-last":  {EN: `A part’s pivot is its last item.`, ZH: `每段取最后一个元素为主元。`},
	"rule-first": {EN: `A part’s pivot is its first item.`, ZH: `每段取第一个元素为主元。`},
	"rule-median-of-three": {
		EN: `A part’s pivot is the median of its first, middle and last items, where the middle rounds down. ` +
			`If some are equal, the earlier counts as the smaller. In a part of two items, take the {{end}}.`,
		ZH: `每段取首、中、尾三个元素的中位数为主元，中点向下取整；元素相等时，靠前者视为较小。只有两个元素的段取{{end}}。`,
	},
	"end-last":    {EN: `second`, ZH: `后一个`},
	"end-first":   {EN: `first`, ZH: `前一个`},
	"bring-last":  {EN: `Swap the pivot to the end of its part.`, ZH: `先把主元换到段尾。`},
	"bring-first": {EN: `Swap the pivot to the front of its part.`, ZH: `先把主元换到段首。`},
	"scheme-lomuto": {
		EN: `Partition as Lomuto does. From the left, swap each item that is at most the pivot ` +
			`with the first greater item before it, if there is one. Last, do the same for the pivot.`,
		ZH: `用 Lomuto 划分：` +
			`从左到右，把每个不大于主元的元素与它前面较大区的第一个元素交换；最后把主元与较大区的第一个元素交换。`,
	},
	"scheme-hoare": {
		EN: `Partition as Hoare does, with $i$ and $j$ just outside the part. Move $j$ left to an ` +
			`item that is at most the pivot, and $i$ right to one that is at least it. If $i<j$, swap them and repeat. ` +
			`Otherwise the left part ends at $j$.`,
		ZH: `用 Hoare 划分：$i$ 和 $j$ 从两端之外出发。$j$ 左移到不大于主元的元素，$i$ 右移到不小于主元的元素；` +
			`若 $i<j$ 则交换两者并重复，否则左段到 $j$ 为止。`,
	},
	"scheme-three-way": {
		EN: `Partition three ways. Compare the first unseen item with the pivot. If it is less, ` +
			`swap it with the first equal item; if it is greater, with the last unseen one.`,
		ZH: `用三路划分：` +
			`每次比较第一个未检查的元素与主元：较小则与相等区的第一个元素交换，较大则与最后一个未检查的元素交换。`,
	},
}
