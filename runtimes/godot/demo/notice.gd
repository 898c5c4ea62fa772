extends TextureRect
## A screen with a headline, a few words, and buttons.

const Style := preload("style.gd")

var _headline := Style.label(36)
var _detail := Style.label(18)
var _buttons := HBoxContainer.new()


func _init() -> void:
	var column := Style.fill(self)
	_buttons.alignment = BoxContainer.ALIGNMENT_CENTER
	_detail.custom_minimum_size.y = 40
	for part: Control in [_headline, _detail, _buttons]:
		column.add_child(part)


## `choices` has what each button does, by its text. The last is the chief one.
func say(headline: String, detail: String, choices: Dictionary[String, Callable]) -> void:
	_headline.text = headline
	_detail.text = detail
	for old: Button in _buttons.get_children():
		old.hide() # It may be the one that is being pressed, so it cannot go at once.
		old.queue_free()
	var chief: String = choices.keys()[-1]
	for text in choices:
		_buttons.add_child(Style.button(text, choices[text], text == chief))
	show()
	take_focus()


func take_focus() -> void:
	(_buttons.get_child(-1) as Button).grab_focus()
