from sessions.engine import Model


class World(Model):
    pass
