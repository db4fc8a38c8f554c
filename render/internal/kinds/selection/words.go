package selection

import "github.com/cleave/cleave/render/internal/figure"

var words = figure.Catalog{
	quickselect:     {EN: "Quickselect", ZH: "快速选择"},
	medianOfMedians: {EN: "The median of medians", ZH: "中位数的中位数算法"},

	"array": {
		EN: `Find the item of rank {{k}} among {{n}}, where the smallest has rank 1, without sorting them all.`,
		ZH: `不对全部元素排序，在 {{n}} 个元素中找出第 {{k}} 小的。`,
	},
	"split": {
		EN: `Partitioning {{n}} items round {{pivot}} leaves {{left}} on the left and {{right}} on the right.`,
		ZH: `以 {{pivot}} 为主元划分 {{n}} 个元素，左段有 {{left}} 个，右段有 {{right}} 个。`,
	},
	"go-left": {EN: `Rank {{rank}} lies on the left, so drop the rest.`, ZH: `第 {{rank}} 小的在左段，舍去其余元素。`},
	"go-right": {
		EN: `Rank {{rank}} lies on the right, so drop {{passed}} {{passed|item|items}} and seek rank ${{rank}}-{{passed}}={{next}}$ there.`,
		ZH: `第 {{rank}} 小的在右段，舍去前 {{passed}} 个元素，改在右段找第 ${{rank}}-{{passed}}={{next}}$ 小的。`,
	},
	"hit": {
		EN: `Rank {{rank}} belongs to the pivot, so the answer is {{value}}.`,
		ZH: `第 {{rank}} 小的恰是主元，答案就是 {{value}}。`,
	},
	"single": {EN: `{{value}} is the only item in play, so it is the answer.`, ZH: `只剩 {{value}} 一个元素，它就是答案。`},
	"short": {
		EN: `The items in play make only one group, so sort it. In {{items}}, rank {{rank}} is {{value}}.`,
		ZH: `剩下的元素只有一组，直接排序。{{items}} 中第 {{rank}} 小的是 {{value}}。`,
	},
	"found": {
		EN: `The item of rank {{k}} is {{value}}. It took {{rounds}} {{rounds|partition|partitions}} and ` +
			`{{comparisons}} {{comparisons|comparison|comparisons}} to find.`,
		ZH: `第 {{k}} 小的元素是 {{value}}，共划分 {{rounds}} 次，比较 {{comparisons}} 次。`,
	},
	"summary": {EN: `The item of rank {{k}} is {{value}}`, ZH: `第 {{k}} 小的是 {{value}}`},
	"dropped": {EN: `Only the first {{shown}} partitions are drawn.`, ZH: `只画出前 {{shown}} 次划分。`},

	"groups": {
		EN: `Cut the array into {{groups}} groups of at most {{size}}, and sort each to find its median.`,
		ZH: `把数组分成 {{groups}} 组，每组至多 {{size}} 个，分别排序，取出中位数。`,
	},
	"quarters": {
		EN: `With the columns in order of their medians, these fill two corners.`,
		ZH: `把各列按中位数排好，它们正好占据两角。`,
	},
	"median": {
		EN: `Selecting among the medians gives the pivot $x$, {{pivot}}. So {{low}} {{low|item is|items are}} certainly at most $x$, ` +
			`and {{high}} certainly at least $x$.`,
		ZH: `在这些中位数里递归选出中位数 {{pivot}}，作为主元 $x$。可以断定 {{low}} 个元素不大于 $x$，{{high}} 个不小于 $x$。`,
	},

	"alt": {EN: `{{method}}, with a row for each partition.`, ZH: `{{method}}，每次划分画成一行。`},

	"setting": {
		EN: `{{method}} seeks the item of rank {{k}}, where the smallest has rank 1, among {{items}}.`,
		ZH: `用{{method}}在 {{items}} 中找第 {{k}} 小的元素。`,
	},
	"conventions": {
		EN: `Stop when the pivot has the rank sought, or at a part of one item, which has no pivot.`,
		ZH: `主元恰为所求时即停止；某段只剩一个元素时也停止，不再取主元。`,
	},
	"group-conventions": {
		EN: `Cut the items from the left into groups of {{size}}; the last may be short. Sort each group in place. ` +
			`Of two middle items, the median is the lesser. Equal medians rank from left to right. ` +
			`A part of at most {{size}} items is just sorted, and has no pivot.`,
		ZH: `从左起每 {{size}} 个一组，最后一组可以不满，各组先原地排序。偶数个元素的中位数取较小的那个。` +
			`相等的中位数按从左到右的次序排名。不超过 {{size}} 个元素的段直接排序，不取主元。`,
	},
	"ask-value":    {EN: `Which item does it find?`, ZH: `找到的元素是什么？`},
	"value-result": {EN: `It finds {{value}}.`, ZH: `找到的是 {{value}}。`},
	"ask-pivots": {
		EN: `List the pivots in order. In your working, show the part in play after each partition.`,
		ZH: `依次列出主元，并在过程中写出每次划分之后的当前段。`,
	},
	"pivots-result": {EN: `The pivots are {{pivots}}.`, ZH: `主元依次为 {{pivots}}。`},

	"counter-name": {EN: "quickselect", ZH: "快速选择"},
	"rival-name":   {EN: "sorting first", ZH: "先排序"},

	"mistake-same-rank": {
		EN: `This is what keeping the same rank on first going right gives. The items passed over must be subtracted from it.`,
		ZH: `这是第一次转向右段时仍找原来的名次得到的结果。应当减去已经排除的元素个数。`,
	},
	"mistake-rank-from-0": {
		EN: `This is what counting ranks from 0 gives. The smallest item has rank 1.`,
		ZH: `这是名次从 0 数起得到的结果。最小的元素是第 1 小。`,
	},
}
