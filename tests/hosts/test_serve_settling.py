"""The teacher settles a name in the live report, in Chromium, on a real `mathgames serve`."""

import requests
from playwright.sync_api import expect

from tests.support.classes import handin, listed, put, two_questions
from tests.support.served import Tablet, served

PATIENT = {"timeout": 90_000}


def test_two_of_one_name_are_settled_in_the_live_report_by_the_teacher_alone(browser, here):
    two_questions()
    put(handin("Léa"))
    put(handin("Léa", {"a": "key"}))
    with served(here, "two.toml", "--roster", listed("MARTIN Léa", "PETIT Léa")) as server:
        page = Tablet(browser, server.teacher, 1366, 768).page
        page.tap("#to-report")
        report = page.frame_locator("iframe[src] >> nth=-1")
        expect(report.locator("#queries")).to_contain_text("4 / 4, 2 questions answered", **PATIENT)
        option = {"option": report.locator("button[name=option]").first.get_attribute("value")}
        assert requests.post(f"{server.url}/teacher/report", option).status_code == 403
        assert not (here / "two.corrections.toml").exists()

        report.get_by_role("button", name="It is PETIT Léa").first.tap()
        expect(report.locator("#queries")).to_contain_text("1 thing to settle", **PATIENT)
        expect(report.locator("#grid tr", has_text="PETIT Léa")).to_contain_text("4 / 4")
