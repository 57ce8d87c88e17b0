"""Each known pitfall of our libraries and each fault that the box must survive, with the tests that hold it off."""

import re
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
PITFALLS = {
    "alphacep/vosk-api#740: halves of two phrases come back as one": """
        speech/test_vosk.py::test_refuses_what_vosk_strings_together""",
    "alphacep/vosk-api#1339: chatter becomes listed words at full confidence": """
        speech/test_english.py::test_table_talk_is_refused""",
    "alphacep/vosk-api#1314: a word that the model lacks is dropped in silence": """
        speech/test_vosk.py::test_an_unknown_word_is_reported_once_and_takes_its_phrase_with_it""",
    "alphacep/vosk-api#904: a bad grammar kills the process": """
        speech/test_vosk.py::test_an_empty_grammar_never_reaches_vosk
        speech/test_vosk.py::test_a_change_of_grammar_in_mid_utterance_leaves_no_trace""",
    "alphacep/vosk-api#1399: the box answers its own voice": """
        speech/test_listening.py::test_it_never_obeys_its_own_voice""",
    "alphacep/vosk-api#326: recognition falls behind the microphone": """
        speech/test_devices.py::test_a_slow_recogniser_loses_sound_but_not_the_buttons
        speech/test_listening.py::test_an_utterance_with_a_gap_is_discarded""",
    "nateshmbhat/pyttsx3#419: only the first reply is spoken": """
        speech/test_voice.py::test_hundreds_of_replies_each_have_a_plausible_length""",
    "nateshmbhat/pyttsx3#131: the voice hangs": """
        speech/test_voice.py::test_a_hung_worker_is_replaced""",
    "nateshmbhat/pyttsx3#181: a sleeping output eats the first words": """
        speech/test_devices.py::test_a_reply_is_played_whole_on_a_stream_that_was_already_open""",
    "OHF-Voice/linux-voice-assistant#5: a speakerphone offers one format only": """
        speech/test_devices.py::test_a_device_with_one_format_works_both_ways""",
    "spatialaudio/python-sounddevice#601: a device plugged in late is never seen": """
        speech/test_devices.py::test_a_microphone_can_come_late_go_and_come_back""",
    "OHF-Voice/linux-voice-assistant#241: the sound server stops at logout": """
        speech/test_end_to_end.py::test_a_stopped_sound_server_is_noticed_and_recovered_from
        systemd/test_service.py::test_the_unit_needs_no_login_and_works_in_a_writable_folder""",
    "gpiozero/gpiozero#1106: lgpio needs a writable working folder": """
        controls/test_chip.py::test_lgpio_loads_in_an_unwritable_folder_and_leaves_us_there
        systemd/test_service.py::test_the_unit_needs_no_login_and_works_in_a_writable_folder""",
    "gpiozero/gpiozero#1166: a kernel update renumbers the chip": """
        controls/test_chip.py::test_the_chip_is_found_by_its_label_whatever_its_number
        controls/test_chip.py::test_the_chip_can_be_named_and_a_wrong_one_gives_the_remedy""",
    # systemd/check-wheels.sh shows that nothing needs a compiler. It needs the network, so it is no test.
    "adafruit/Adafruit_Blinka#974: lgpio has no wheel for Python 3.13": """
        controls/test_chip.py::test_a_missing_or_empty_lgpio_is_a_notice_with_the_remedy""",
    "opencv/opencv#25072: a Pi camera opens but gives no frames": """
        vision/test_live_camera.py::test_a_camera_that_opens_but_gives_no_frames_is_passed_over""",
    "raspberrypi/picamera2#1088: numpy 2 breaks the camera's import": """
        vision/test_feeds.py::test_a_pi_camera_is_read_through_rpicam_vid
        app/test_doctor.py::test_a_camera_library_that_fails_on_import_stops_nothing""",
    "opencv/opencv#13145: a still picture is an old, buffered one": """
        vision/test_live_camera.py::test_the_reading_comes_from_a_frame_taken_after_the_request""",
    "a kill at any moment": """
        storage/test_kills.py::test_no_kill_loses_an_announced_result_though_a_forgetful_game_is_caught""",
    "a full or read-only disk": """
        storage/test_refusing_disk.py::test_a_disk_that_fills_in_play_and_is_then_cleared
        storage/test_refusing_disk.py::test_a_read_only_disk_resumes_even_the_moves_that_a_kill_left_in_the_log""",
    "a damaged campaign": """
        storage/test_damage.py::test_a_damaged_file_is_set_aside_and_its_backup_restored""",
    "a newer or older format": """
        storage/test_damage.py::test_a_newer_format_is_refused_and_left_untouched
        storage/test_saved_campaigns.py::test_it_plays_on
        cubes/test_sets.py::test_a_set_of_format_1_still_reads_cubes""",
    "a jumping clock": """
        storage/test_refusing_disk.py::test_a_jumping_clock_changes_neither_the_order_of_moves_nor_of_campaigns""",
    "an unplugged camera": """
        vision/test_live_camera.py::test_a_lost_camera_is_announced_and_picked_up_again""",
    "a crashed recogniser": """
        speech/test_devices.py::test_a_dead_or_hung_recogniser_is_replaced""",
    "a hung loop": """
        systemd/test_service.py::test_a_stuck_loop_starves_the_watchdog""",
}


@pytest.mark.parametrize("test", sorted({test for tests in PITFALLS.values() for test in tests.split()}))
def test_the_test_of_a_pitfall_is_still_there(test):
    file, name = test.split("::")
    assert re.search(rf"^def {name}\(", (TESTS / file).read_text("utf-8"), re.MULTILINE)
