package page

import (
	"cmp"
	"sync"

	"github.com/cleave/cleave/render/internal/figure"
)

// words are those of the layouts.
var words = figure.Catalog{
	"contents":  {EN: "Contents", ZH: "目录"},
	"theme":     {EN: "Switch between light and dark", ZH: "切换浅色或深色"},
	"pages":     {EN: "Pages", ZH: "页面导航"},
	"before":    {EN: "Previous", ZH: "上一页"},
	"after":     {EN: "Next", ZH: "下一页"},
	"previous":  {EN: "Previous step", ZH: "上一步"},
	"next":      {EN: "Next step", ZH: "下一步"},
	"play":      {EN: "Play", ZH: "播放"},
	"pause":     {EN: "Pause", ZH: "暂停"},
	"step":      {EN: "Step", ZH: "步骤"},
	"link":      {EN: "link to this step", ZH: "此步骤的链接"},
	"enlarge":   {EN: "Full screen", ZH: "全屏"},
	"turn":      {EN: "Part of the picture:", ZH: "图的部分："},
	"calls":     {EN: "Calls under way", ZH: "调用栈"},
	"name":      {EN: "Name", ZH: "姓名"},
	"id":        {EN: "ID", ZH: "学号"},
	"number":    {EN: "Sheet", ZH: "编号"},
	"variant":   {EN: "Variant", ZH: "卷号"},
	"total":     {EN: "Total marks", ZH: "满分"},
	"key":       {EN: "Answer key", ZH: "参考答案"},
	"answer":    {EN: "Answer.", ZH: "答案："},
	"question":  {EN: "Question", ZH: "题号"},
	"worth":     {EN: "Marks", ZH: "分值"},
	"awarded":   {EN: "Awarded", ZH: "得分"},
	"sum":       {EN: "Total", ZH: "总分"},
	"marker":    {EN: "For the marker", ZH: "阅卷人填写"},
	"download":  {EN: "Download", ZH: "下载"},
	"all":       {EN: "All pages", ZH: "全部页面"},
	"overview":  {EN: "Overview", ZH: "概览"},
	"trail":     {EN: "Where this page is", ZH: "当前位置"},
	"close":     {EN: "Close", ZH: "关闭"},
	"search":    {EN: "Search", ZH: "搜索"},
	"searching": {EN: "Searching…", ZH: "正在搜索…"},
	"found":     {EN: "Pages found: ", ZH: "找到的页面："},
	"nothing":   {EN: "No page has these words.", ZH: "没有找到包含这些词的页面。"},
	"failed":    {EN: "The search index did not load. Reload the page and try again.", ZH: "搜索索引未能加载，请刷新页面后重试。"},
	"lost":      {EN: "Page not found", ZH: "找不到页面"},
	"slides":    {EN: "Slides", ZH: "幻灯片"},
	"back":      {EN: "Back", ZH: "后退"},
	"forward":   {EN: "Forward", ZH: "前进"},
	"speaker":   {EN: "Speaker’s view", ZH: "演讲者视图"},
	"present":   {EN: "Full screen", ZH: "全屏"},
	"asPage":    {EN: "Read as a page", ZH: "阅读网页版"},
	"restart":   {EN: "Restart the clock", ZH: "重新计时"},
	"moved":     {EN: "There is no page at this address. It may have been moved or renamed.", ZH: "这个地址上没有页面，它可能已被移动或改名。"},
}

var wordsByLanguage = sync.OnceValue(func() map[figure.Language]map[string]string {
	return map[figure.Language]map[string]string{figure.English: sayAll(figure.English), figure.Chinese: sayAll(figure.Chinese)}
})

func wordsIn(language figure.Language) map[string]string {
	return wordsByLanguage()[cmp.Or(language, figure.English)]
}

func sayAll(language figure.Language) map[string]string {
	all := make(map[string]string, len(words))
	for id := range words {
		all[id] = words.Say(id).In(language)
	}
	if language != figure.Chinese {
		all["gap"] = " " // between sentences
	}
	return all
}
