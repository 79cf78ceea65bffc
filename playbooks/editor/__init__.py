"""The playbook editor: forms over the models, from a draft's fields to a playbook's file."""
