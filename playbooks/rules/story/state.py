from sessions.engine import Model


class Story(Model):
    pass
