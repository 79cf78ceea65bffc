"""The standing cast for the framework's tests: an MC, and two players with a cat each."""

from tests.cast import open_table


class Evening:
    def __init__(self, server=None):
        self.mc = open_table("gray-city", name="Mara", server=server)
        self.ana, self.ben = self.mc.join("Ana"), self.mc.join("Ben")
        self.kite = self.ana.do(
            "create_cat", playbook="acrocat", name="Kite", talents=["great-leap"], keys=["explorer"]
        )["cat"]
        self.moxie = self.ben.do(
            "create_cat", playbook="bruiser", name="Moxie", talents=["tough"], keys=["monster"]
        )["cat"]

    def cat(self, cat_id):
        return next(cat for cat in self.mc.view["cats"] if cat["id"] == cat_id)

    def pool(self, cat_id):
        return self.cat(cat_id)["pool"]
