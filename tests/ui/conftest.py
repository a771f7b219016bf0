import pytest

from tests.ui.driver import Driver


@pytest.fixture
def launch(qtbot, data_folder):
    """Starts golfdesk in this process, and afterwards fails a test that left something running."""
    drivers = []

    def launch(size=(1366, 768)):
        drivers.append(Driver(qtbot, data_folder, size))
        return drivers[-1]

    yield launch
    for driver in drivers:
        driver.app.show_home()
        qtbot.waitUntil(lambda driver=driver: not driver.running_timers())
        driver.app.shut_down()
        driver.window.close()
        driver.window.deleteLater()


@pytest.fixture
def desk(launch):
    return launch()
