guest_not_set_up = このゲームは設定に誤りがあります。管理者が --kiosk なしで起動すると理由が表示されます。
you_win = あなたの勝ち！
short_more = 続き
nothing_is_cut = 省略された文はありません
