"""Running a user's own bot in a process of its own, so that no server ever loads one."""
