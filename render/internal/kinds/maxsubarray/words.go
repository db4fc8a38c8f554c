package maxsubarray

import "github.com/cleave/cleave/render/internal/figure"

var words = figure.Catalog{
	"array": {
		EN: `In this array of {{n}} {{n|number|numbers}}, which run of adjacent items has the greatest sum?`,
		ZH: `在含 {{n}} 个数的数组中，找出和最大的连续子数组。`,
	},
	"split": {
		EN: `Split between indices {{m}} and {{next}}. The best subarray lies in the left half, lies in the right, or crosses the middle.`,
		ZH: `在下标 {{m}} 与 {{next}} 之间分开。最大子数组或者全在左半，或者全在右半，或者跨越中点。`,
	},
	"inner": {
		EN: `From index {{l}} to {{r}}, the best sums are {{sums}}. Keep {{sum}}.`,
		ZH: `在下标 {{l}} 到 {{r}} 之内，最大和分别为{{sums}}，取 {{sum}}。`,
	},
	"half": {EN: `The best sum within the {{side}} half is {{best}}.`, ZH: `{{side}}部分的最大和为 {{best}}。`},
	"scan": {
		EN: `Scanning out from the middle, adding {{item}} makes {{sum}}, written beneath. The best on this side is {{best}}.`,
		ZH: `从中点向外扫描，加上 {{item}}，累加和为 {{sum}}，写在下方。该侧目前的最大值是 {{best}}。`,
	},
	"joining": {
		EN: `The best sums out from the middle are {{left}} to the left and {{right}} to the right. Together they make {{best}}.`,
		ZH: `从中点向左的最大累加和是 {{left}}，向右是 {{right}}，合起来为 {{best}}。`,
	},
	"best":   {EN: `The candidates are {{sums}}.`, ZH: `三个候选的和分别为{{sums}}。`},
	"result": {EN: `{{verdict}}.`, ZH: `{{verdict}}。`},
	"tie":    {EN: `Of equal sums, take the leftmost subarray, and then the shortest.`, ZH: `和相等时，取起点最靠左的；起点相同时，取最短的。`},
	"sums": {
		EN: `{{left}} on the left, {{right}} on the right and {{crossing}} across the middle`,
		ZH: `左半 {{left}}、右半 {{right}}、跨越中点 {{crossing}}`,
	},
	"span":    {EN: `{{sum}}, from index {{from}} to {{to}}`, ZH: `{{sum}}（下标 {{from}} 到 {{to}}）`},
	"item":    {EN: `{{sum}}, at index {{at}} alone`, ZH: `{{sum}}（仅下标 {{at}}）`},
	"verdict": {EN: `The greatest sum is {{best}}`, ZH: `最大和为 {{best}}`},

	"left":     {EN: "left", ZH: "左半"},
	"right":    {EN: "right", ZH: "右半"},
	"crossing": {EN: "crossing", ZH: "跨越中点"},
	"bracket":  {EN: `{{name}}: {{sum}}`, ZH: `{{name}}：{{sum}}`},
	"alt": {
		EN: `An array of {{n}} {{n|number|numbers}} as bars above and below a baseline. {{verdict}}.`,
		ZH: `含 {{n}} 个数的数组，画成基线上下的竖条。{{verdict}}。`,
	},

	"setting": {EN: `An array holds these {{n}} numbers: {{items}}.`, ZH: `数组含以下 {{n}} 个数：{{items}}。`},
	"conventions": {
		EN: `A subarray is one or more adjacent items. Indices count from {{base}}, and the left half ends at index {{m}}.`,
		ZH: `子数组由一个或多个相邻的元素组成。下标从 {{base}} 开始，左半部分到下标 {{m}} 为止。`,
	},
	"running-sums": {EN: "sums out from the middle", ZH: "从中点向两侧的累加和"},
	"ask-subarray": {
		EN: `Find the subarray with the greatest sum. Give its first index, its last index and its sum.`,
		ZH: `求和最大的子数组，依次写出它的起始下标、结束下标与元素之和。`,
	},
	"ask-candidates": {
		EN: `Give the greatest sum of a subarray within the left half, within the right half, and across the middle.`,
		ZH: `分别求出全在左半、全在右半和跨越中点的子数组的最大和。`,
	},

	"counter-name": {EN: "divide and conquer", ZH: "分治法"},
	"rival-name":   {EN: "every subarray", ZH: "枚举子数组"},
	"counter-unit": {EN: "additions", ZH: "加法次数"},

	"mistake-other-base": {
		EN: `This is what counting the indices from the wrong base gives.`,
		ZH: `这是弄错下标起点得到的结果。`,
	},
	"mistake-no-crossing": {
		EN: `This is what forgetting the subarrays that cross the middle gives.`,
		ZH: `这是漏掉跨越中点的子数组得到的结果。`,
	},
	"mistake-stopped-scan": {
		EN: `This is what stopping each scan from the middle as soon as its sum falls gives.`,
		ZH: `这是从中点向两侧扫描时，和一变小就停止得到的结果。`,
	},
}
