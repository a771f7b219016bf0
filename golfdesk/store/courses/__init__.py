"""Course files, and the editor's drafts of them."""
