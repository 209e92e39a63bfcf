from scripts.stage import Stage
from workshop import exercise

IPAD = """() => {
    const voice = (name, id) => ({ name, voiceURI: `com.apple.${id}`, lang: "en", localService: true, default: true });
    const voices = [voice("Bulles", "speech.synthesis.voice.Bubbles"), voice("Samantha", "voice.compact.Samantha")];
    let [tapping, unlocked] = [false, false];
    addEventListener("pointerup", () => (tapping = true), true);
    addEventListener("click", () => (tapping = false));
    window.heard = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) => (unlocked ||= tapping) && text && heard.push(voice.name);
}"""


def test_an_ipad_reads_aloud_after_any_tap_and_not_in_a_joke_voice(page):
    Stage(page)
    screen = exercise("compare", cards=[38, 42])
    page.evaluate(IPAD)
    page.evaluate("(snapshot) => view.show(snapshot)", screen.snapshot() | {"aloud": True})
    page.locator(".sqp .speech p").click()
    assert page.evaluate("heard") == []
    page.evaluate("(snapshot) => view.show(snapshot)", screen.snapshot() | {"aloud": True, "say": "Well done"})
    assert page.evaluate("heard") == ["Samantha"]
