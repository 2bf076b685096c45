"""Driving the page for two on one device."""

from playwright.sync_api import expect

from tests.support.browsing.pages import button, cell, stones


def start(page, first, second, *choices):
    page.locator("#first-name").fill(first)
    page.locator("#second-name").fill(second)
    for choice in choices:
        page.get_by_role("radio", name=choice, exact=True).check()
    button(page, "Start").click()


def click_points(page, points):
    for point in points.split():
        count = stones(page).count()
        cell(page, point).click()
        expect(stones(page)).to_have_count(count + 1)


def tap_points(page, points):
    for point in points.split():
        count = stones(page).count()
        cell(page, point).tap()
        cell(page, point).tap()
        expect(stones(page)).to_have_count(count + 1)


def scores(page):
    return page.locator(".player .score")
