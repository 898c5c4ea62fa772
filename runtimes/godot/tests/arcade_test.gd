extends "game_suite.gd"
## The demo's menu and screens, by input events.

const Arcade := preload("../demo/arcade.gd")
const Card := preload("../demo/card.gd")

var _arcade: Arcade


func test_a_folder_is_played_to_its_ending_and_begun_again() -> void:
	_start(folder)
	await level.won
	await _click("Next level")
	await expect_win("11-the-ferry")
	await player.pointer.type(KEY_ENTER)
	await expect_win("2-the-lift")
	await _click("Finish")
	expect(_shows("The end. Thank you"), "the ending")
	_start(folder)
	await _click("Start over")
	await player.pointer.type(KEY_ENTER)
	expect(_shows("The end.") and _arcade.campaign.is_won(0), "Enter to keep the progress")
	await _click("Start over")
	await _click("Forget it all")
	expect(_arcade.campaign.current == 0 and not _arcade.campaign.is_won(1) and level.visible, "a new game")


func test_the_menu_takes_mouse_and_keys_and_keeps_its_locks() -> void:
	_start(folder)
	await level.won
	await _click("Levels")
	var cards := _arcade.find_children("*", "Button", true, false).filter(func(node: Node) -> bool: return node is Card)
	var states := cards.map(func(card: Card) -> Card.State: return card.state)
	expect_equal(states, [Card.State.WON, Card.State.OPEN, Card.State.LOCKED], "the cards")
	var locked: Card = cards[2]
	await player.pointer.click(locked.get_global_rect().get_center())
	expect(_shows("1 OF 3 WON"), "a locked level to stay shut")
	for key: Key in [KEY_ESCAPE, KEY_L, KEY_RIGHT, KEY_ENTER]:
		await player.pointer.type(key)
	expect(_arcade.campaign.current == 1 and not _shows("WON"), "the keys to open the second")
	_arcade.unlocks_all = true
	await _click("Levels")
	await player.pointer.click(locked.get_global_rect().get_center())
	await expect_win("2-the-lift")


func test_a_level_that_fails_to_load_can_be_skipped() -> void:
	Engine.print_error_messages = false
	_start(game_with({"levels": [entry(0, {"file": "gone.glb"}), entry(2)]}))
	Engine.print_error_messages = true
	expect(_shows("Level 1, First illusion, cannot be played"), "the level's name")
	expect(_shows("gone.glb: There is no such file"), "the reason")
	expect(_arcade.campaign.is_unlocked(1), "the next level to be unlocked")
	await _click("Skip it")
	await expect_win("2-the-lift")
	await player.pointer.type(KEY_N)
	expect(_shows("You have won 1 of 2."), "an ending that tells the truth")


func _start(path: String) -> void:
	_arcade = Arcade.new()
	_arcade.level.name = "Level"
	use(_arcade)
	expect(_arcade.play(path), path + " to play")


func _shows(words: String) -> bool:
	return _arcade.find_children("*", "Label", true, false).any(
		func(label: Label) -> bool: return label.is_visible_in_tree() and label.text.contains(words))


## The topmost button with that text.
func _click(text: String) -> void:
	await get_tree().process_frame
	var buttons := _arcade.find_children("*", "Button", true, false).filter(
		func(button: Button) -> bool: return button.is_visible_in_tree() and button.text == text)
	expect(not buttons.is_empty(), "a button " + text)
	if buttons:
		var button: Button = buttons[-1]
		await player.pointer.click(button.get_global_rect().get_center())
