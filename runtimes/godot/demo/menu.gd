extends TextureRect
## The list of a game's levels.

signal chosen(index: int)
signal start_over_pressed

const Campaign := preload("../addons/sightline/campaign.gd")
const Card := preload("card.gd")
const Style := preload("style.gd")

var _title := Style.label(38)
var _tally := Style.label(14)
var _scroll := ScrollContainer.new()
var _cards := HFlowContainer.new()
var _current := 0


func _init() -> void:
	var column := Style.fill(self)
	_title.max_lines_visible = 2
	_cards.alignment = FlowContainer.ALIGNMENT_CENTER
	_cards.last_wrap_alignment = FlowContainer.LAST_WRAP_ALIGNMENT_BEGIN
	_cards.size_flags_horizontal = SIZE_EXPAND_FILL
	_scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	_scroll.size_flags_vertical = SIZE_EXPAND_FILL
	_scroll.follow_focus = true
	_scroll.add_child(_cards)
	var buttons := HBoxContainer.new()
	buttons.alignment = BoxContainer.ALIGNMENT_CENTER
	buttons.add_child(Style.button("Start over", start_over_pressed.emit))
	buttons.add_child(Style.button("Back", hide, true))
	for part: Control in [_title, _tally, _scroll, buttons]:
		column.add_child(part)


func list(campaign: Campaign, current: int, unlocks_all: bool) -> void:
	var count := campaign.levels.size()
	# They are made when they are first shown, since there may be a thousand.
	for index in range(_cards.get_child_count(), count):
		var card := Card.new(index + 1, campaign.levels[index].name)
		card.pressed.connect(chosen.emit.bind(index))
		_cards.add_child(card)
	for index in count:
		(_cards.get_child(index) as Card).mark(_state_of(campaign, index, unlocks_all), index == current)
	_title.text = campaign.title
	_tally.text = "%d OF %d WON" % [range(count).filter(campaign.is_won).size(), count]
	if not campaign.is_saved():
		_tally.text += "\nThe progress cannot be saved. It lasts until the game is closed."
	_current = maxi(current, 0)
	show()


func take_focus() -> void:
	var card: Card = _cards.get_child(_current)
	card.grab_focus()
	# The cards have no places until they have been shown once.
	await get_tree().process_frame
	_scroll.ensure_control_visible(card)


static func _state_of(campaign: Campaign, index: int, unlocks_all: bool) -> Card.State:
	if campaign.has_failed(index):
		return Card.State.FAILED
	if campaign.is_won(index):
		return Card.State.WON
	return Card.State.OPEN if unlocks_all or campaign.is_unlocked(index) else Card.State.LOCKED
