"""A seat that a program plays, as the people at its table see it."""

from playwright.sync_api import expect

from tests.web.accessibility import expect_accessible
from tests.web.page_player import QUICK
from tests.web.table.shared_table import SharedTable, pass_three


def marked(place):
    return place.get_by_role("listitem").filter(has_text="Program")


def test_a_program_s_seat_is_marked_from_the_invitation_on(new_page, system):
    table = SharedTable(system, guests=())
    ada = table.opened_by("Ada", new_page)
    table.meet("Robo", by_program=True)

    table.join("Robo")

    expect(marked(ada.page.get_by_role("list", name="Seats"))).to_contain_text("Robo")
    expect(ada.announcements).to_contain_text("Robo sat down. Robo is played by a program.")
    invited = new_page(**QUICK)
    invited.goto(f"/#/join/{table.code}")
    expect(invited.get_by_text("At the table: Ada and Robo (program)")).to_be_visible()

    table.view("Robo")  # which keeps it present for the start
    table.start()

    expect(ada.seat("Robo")).to_contain_text("Program")
    expect(ada.seat("Hops")).not_to_contain_text("Program")
    expect_accessible(ada.page)
    ada.button("Menu").click()
    ada.button("People").click()
    expect(marked(ada.dialog)).to_contain_text("Robo")


def test_the_table_is_told_when_a_program_takes_a_person_s_seat_over(new_page, system):
    table = SharedTable(system, hints_allowed=True).start()
    ada = table.opened_by("Ada", new_page)
    expect(ada.seat("Bo")).not_to_contain_text("Program")

    table.people["Bo"].by_program = True
    table.has("Bo", pass_three)

    expect(ada.page.get_by_text("Bo is played by a program.", exact=True)).to_be_visible()
    expect(ada.seat("Bo")).to_contain_text("Program")
