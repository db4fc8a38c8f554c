package hull

import "github.com/cleave/cleave/render/internal/figure"

var prompts = figure.Catalog{
	"extremes": {EN: "Which two points does the first chord join?", ZH: "第一条线段连接哪两个点？"},
	"farthest": {
		EN: "Of the points outside the chord {{chord}}, which is the farthest from it?", ZH: "有向线段 {{chord}} 外侧的点中，哪一个离它最远？",
	},
	"extremes-tied": {EN: "Order the points by $x$, and by $y$ where $x$ ties.", ZH: "各点按 $x$ 排序，$x$ 相同时按 $y$ 排序。"},
	"farthest-tied": {
		EN: "Of those equally far, take the one that makes the largest angle at the chord’s start.", ZH: "若距离相等，取在线段起点处夹角最大的点。",
	},
}

func (p *picture) extremesTask() *figure.Task {
	prompt := prompts.Say("extremes")
	if p.extremesTie() {
		prompt = figure.Then(prompt, prompts.Say("extremes-tied"))
	}
	return &figure.Task{Prompt: prompt, Right: []int{p.upper.from, p.upper.to}, All: true}
}

// pivotTask offers every point, since the reader must also tell which are outside.
func (p *picture) pivotTask(c *chord) *figure.Task {
	prompt := prompts.Say("farthest", "chord", p.chordName(c))
	if p.farthestTie(c, p.outsideOf(c)) {
		prompt = figure.Then(prompt, prompts.Say("farthest-tied"))
	}
	return &figure.Task{Prompt: prompt, Right: []int{c.pivot}}
}
