package page

import "github.com/cleave/cleave/render/internal/figure"

// words are those of the layouts.
var words = figure.Catalog{
	"contents": {EN: "Contents", ZH: "目录"},
	"theme":    {EN: "Switch between light and dark", ZH: "切换浅色或深色"},
	"pages":    {EN: "Pages", ZH: "页面导航"},
	"before":   {EN: "Previous", ZH: "上一页"},
	"after":    {EN: "Next", ZH: "下一页"},
	"previous": {EN: "Previous step", ZH: "上一步"},
	"next":     {EN: "Next step", ZH: "下一步"},
	"play":     {EN: "Play", ZH: "播放"},
	"pause":    {EN: "Pause", ZH: "暂停"},
	"step":     {EN: "Step", ZH: "步骤"},
	"link":     {EN: "link to this step", ZH: "此步骤的链接"},
	"calls":    {EN: "Calls under way", ZH: "调用栈"},
	"name":     {EN: "Name", ZH: "姓名"},
	"id":       {EN: "ID", ZH: "学号"},
	"number":   {EN: "Sheet", ZH: "编号"},
	"variant":  {EN: "Variant", ZH: "卷号"},
	"total":    {EN: "Total marks", ZH: "满分"},
	"key":      {EN: "Answer key", ZH: "参考答案"},
	"answer":   {EN: "Answer.", ZH: "答案："},
	"download": {EN: "Download", ZH: "下载"},
}

func wordsIn(language figure.Language) map[string]string {
	all := make(map[string]string, len(words))
	for id := range words {
		all[id] = words.Say(id).In(language)
	}
	if language != figure.Chinese {
		all["gap"] = " " // between sentences
	}
	return all
}
