"""A clock that moves only when a test says so."""

import asyncio


class _Alarm:
    def __init__(self, due, callback):
        self.due, self.callback = due, callback

    def cancel(self):
        self.callback = None

    def ring(self):
        callback, self.callback = self.callback, None
        if callback:
            callback()


class ManualClock:
    def __init__(self):
        self._now = 0.0
        self._alarms = []

    def now(self):
        return self._now

    def call_later(self, seconds, callback):
        alarm = _Alarm(self._now + seconds, callback)
        self._alarms.append(alarm)
        if seconds <= 0:
            asyncio.get_running_loop().call_soon(alarm.ring)
        return alarm

    def advance(self, seconds):
        self._now += seconds
        for alarm in [alarm for alarm in self._alarms if alarm.due <= self._now]:
            alarm.ring()
        self._alarms = [alarm for alarm in self._alarms if alarm.callback]

    @property
    def is_idle(self):
        return not any(alarm.callback for alarm in self._alarms)
